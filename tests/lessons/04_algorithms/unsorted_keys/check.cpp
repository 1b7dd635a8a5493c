#include "check/check.hpp"

#include "check/results.hpp"
#include "unsorted_keys.hpp"

#include <limits>
#include <map>

namespace {

using Limits = std::numeric_limits<int>;

Sales random_sales(std::size_t count, int products) {
  return {check::random_integers(count, 1, products), check::random_integers(count, -20, 100)};
}

Sales totals_on_the_host(const Sales& sales) {
  std::map<int, int> sums;
  for (std::size_t i = 0; i < sales.products.size(); ++i) {
    sums[sales.products[i]] += sales.units[i];
  }
  Sales expected;
  for (const auto& [product, units] : sums) {
    expected.products.push_back(product);
    expected.units.push_back(units);
  }
  return expected;
}

void expect_totals(const Sales& sales, const Sales& expected) {
  const Sales actual = totals_by_product(sales);

  std::vector<int> runs = sales.products;
  runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
  check::expect_equal(
      expected.products, actual.products,
      {check::input("products", sales.products),
       check::cause_if(actual.products == runs, "only neighbouring rows were grouped")});

  const auto total = [](const Sales& rows) {
    return std::accumulate(rows.units.begin(), rows.units.end(), std::int64_t{0});
  };
  const auto is_about = [](int a, int b) { return check::is_near(a, b, 1e-6); };
  const bool is_rounded = std::equal(expected.units.begin(), expected.units.end(),
                                     actual.units.begin(), actual.units.end(), is_about);
  check::expect_equal(
      expected.units, actual.units,
      {check::input("products", sales.products), check::input("units", sales.units),
       check::cause_if(is_rounded, "the totals are rounded, so they were added as floats"),
       check::cause_if(total(actual) == total(expected),
                       "the units were parted from their products")});
}

void expect_totals(const Sales& sales) {
  expect_totals(sales, totals_on_the_host(sales));
}

}  // namespace

TEST_CASE("the example") {
  expect_totals({{1, 2, 1}, {10, 5, 30}});
}

TEST_CASE("the lowest and highest products, and a total of zero") {
  expect_totals({{Limits::max(), 0, 7, 3, 0, Limits::max()}, {1, 4, 2, 3, -4, 5}});
}

TEST_CASE("the lowest and highest totals") {
  expect_totals({{1, 2, 1}, {1 << 24, 5, 1}});
  expect_totals({{1, 2, 1, 2}, {Limits::max() - 1, Limits::min() + 1, 1, -1}});
  // Each total fits, and a running sum over all products does not.
  expect_totals({{2, 1, 3}, {Limits::max(), Limits::max(), Limits::max()}});
}

TEST_CASE("random sales of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_totals(random_sales(size, 3));
    const int most_units = Limits::max() / static_cast<int>(size + 1);
    expect_totals({check::any_values<int>(size, 0, Limits::max()),
                   check::any_values<int>(size, -most_units, most_units)});
    expect_totals({std::vector<int>(size, 0), check::random_integers(size, 0, most_units)});
  }
  expect_totals(random_sales(check::large_size(check::on_gpu() ? 50'000 : 5000), 500));
}

TEST_CASE("the work runs on the GPU") {
  const Sales sales = random_sales(check::large_size(20'000), 500);
  check::expect_work_on_gpu([&] { totals_by_product(sales); });

  // Each product has four rows, so that totals which are left in those rows are evenly spaced.
  const std::vector<int> products = check::random_integers(1000, 0, Limits::max());
  const Sales even{check::shuffled(check::patterned(4000, products)),
                   check::random_integers(4000, 1, 999)};
  const Sales totals = totals_on_the_host(even);
  const auto work = [&] { totals_by_product(even); };
  check::expect_computed_on_gpu("the totals", {totals.units}, work);
  check::expect_computed_on_gpu("the sorted products", {totals.products}, work);
}

TEST_CASE("millions of products") {
  check::past_the_caps(64, [](std::size_t size) {
    // Each product is sold once, but for the first few, which are sold again at the end.
    const std::size_t products = size - 100;
    Sales sales{std::vector<int>(size),
                check::patterned(size, check::random_integers(1009, 1, 99))};
    Sales expected{std::vector<int>(products), std::vector<int>(products)};
    std::iota(expected.products.begin(), expected.products.end(), 0);
    for (std::size_t i = 0; i < size; ++i) {
      sales.products[i] = static_cast<int>(i < products ? i : i - products);
      expected.units[sales.products[i]] += sales.units[i];
    }
    expect_totals(sales, expected);
  });
}

#include "check/check.hpp"

#include <climits>

#include "check/results.hpp"
#include "check/views.hpp"
#include "stale_view.hpp"

namespace {

std::vector<int> times(std::vector<int> units, int price) {
  for (int& item : units) {
    item *= price;
  }
  return units;
}

void expect_restocked(const std::vector<int>& before, const std::vector<int>& delivery, int price) {
  std::vector<int> after = before;
  std::transform(after.begin(), after.end(), delivery.begin(), after.begin(), std::plus<>{});

  std::vector<int> stock = before;
  const StockReport report = restock(stock, delivery, price);

  const auto notes = [&](const std::string& result, const check::Note& cause) {
    return check::Notes{check::input("result", result), check::input("price", price),
                        check::input("stock", before), check::input("delivery", delivery), cause};
  };
  check::expect_equal(
      times(before, price), report.value_before,
      notes("value_before", check::cause_if(report.value_before == times(after, price),
                                            "the delivery was added before the first valuation")));
  check::expect_equal(
      after, report.units_after,
      notes("units_after", check::cause_if(report.units_after == before,
                                           "the delivery is gone, so the device's older copy was "
                                           "downloaded over the host's write")));
  check::expect_equal(
      times(after, price), report.value_after,
      notes("value_after", check::cause_if(report.value_after == times(before, price),
                                           "the host has the new stock but the next kernel saw the "
                                           "old: the view never learnt of the write")));
  check::expect_equal(
      after, stock,
      notes("stock", check::cause_if(stock == before,
                                     "the report is right, but a view that still held the old "
                                     "stock wrote it back when it was destroyed")));
}

void expect_random_restocked(std::size_t shelves) {
  const std::vector<int> stock = check::random_integers(shelves, 0, 1000);
  const std::vector<int> delivery = check::random_integers(shelves, 1, 1000);
  expect_restocked(stock, delivery, static_cast<int>(check::random_integer(2, 100)));
}

}  // namespace

TEST_CASE("the example") {
  expect_restocked({2}, {2}, 10);
}

TEST_CASE("any stock, delivery and price") {
  for (const int price : {0, 1, -1, 7}) {
    expect_restocked({0, 5, 5, -3, 16'777'217, 4}, {4, 0, -5, -9, 16'777'218, 0}, price);
  }
  expect_restocked({3, 8}, {0, 0}, 10);
  expect_restocked({3, 8}, {2, -2}, 10);
  expect_restocked({INT_MAX - 1, INT_MIN, 0}, {1, INT_MAX, INT_MIN}, 1);
  expect_restocked({1, 0}, {-2, 1}, INT_MAX);
}

TEST_CASE("random stock of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_random_restocked(size);
  }
}

TEST_CASE("both valuations run on the device") {
  check::expect_view_kernels(2, [] { expect_random_restocked(3); });
  check::expect_work_on_gpu([] { expect_random_restocked(check::large_size(20'000)); });

  // The old stock goes up, and then the new stock or the delivery. Both lists of values come down.
  constexpr std::size_t shelves = 257;
  const check::Record record = check::record_views([] { expect_random_restocked(shelves); });
  for (const auto kind : {check::Event::Kind::upload, check::Event::Kind::download}) {
    check::expect(record.bytes(kind) >= 2 * shelves * sizeof(int),
                  fmt::format("Valuing {} shelves twice took only {}.", shelves,
                              check::summary(record, kind)),
                  {check::cause("one of the valuations was moved to the host")});
  }

  const std::vector<int> before = check::random_integers(1025, 0, 1000);
  const std::vector<int> delivery = check::random_integers(before.size(), 1, 1000);
  std::vector<int> after = before;
  std::transform(after.begin(), after.end(), delivery.begin(), after.begin(), std::plus<>{});
  const auto work = [&] { expect_restocked(before, delivery, 7); };
  check::expect_computed_on_gpu("the values before the delivery", {times(before, 7)}, work);
  check::expect_computed_on_gpu("the values after the delivery", {times(after, 7)}, work);
}

TEST_CASE("very many shelves") {
  check::past_the_caps(14 * sizeof(int), [](std::size_t size) {
    expect_restocked(check::patterned(size, check::random_integers(1009, 1, 1000)),
                     check::patterned(size, check::random_integers(1013, 1, 1000)), 3);
  });
}

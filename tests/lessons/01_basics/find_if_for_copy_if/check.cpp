#include "check/check.hpp"

#include "check/results.hpp"
#include "find_if_for_copy_if.hpp"

static std::string show(const Order& order) {
  return fmt::format("#{}: {}", order.id, order.total);
}

static bool operator==(const Order& a, const Order& b) {
  return a.id == b.id && a.total == b.total;
}

namespace {

const std::vector<Order> example = {{1, 20}, {2, 35}, {3, 140}, {4, 15},   {5, 60},  {6, 100},
                                    {7, 45}, {8, 80}, {9, 10},  {10, 250}, {11, 30}, {12, 55}};

std::vector<Order> random_orders(std::size_t count) {
  return check::generate(count, [] {
    return Order{static_cast<int>(check::random_integer(0, 99'999)),
                 static_cast<int>(check::random_integer(-20, 300))};
  });
}

void expect_filtered(const std::vector<Order>& orders, int minimum) {
  const auto matches = [=](const Order& order) { return order.total >= minimum; };
  std::vector<Order> expected;
  expected.reserve(orders.size());
  std::copy_if(orders.begin(), orders.end(), std::back_inserter(expected), matches);
  const auto first_match = std::find_if(orders.begin(), orders.end(), matches);

  const std::vector<Order> actual = orders_of_at_least(orders, minimum);

  const bool is_reversed =
      std::equal(actual.rbegin(), actual.rend(), expected.begin(), expected.end());
  check::expect_equal(
      expected, actual,
      {check::input("orders", orders), check::input("minimum", minimum),
       check::cause_if(std::equal(actual.begin(), actual.end(), first_match, orders.end()),
                       "the result is everything from the first match on, matching or not"),
       check::cause_if(is_reversed,
                       "the matches are not in their original order, which only some algorithms "
                       "promise to keep"),
       check::cause_if(actual.size() == 1 && expected.size() > 1, "only one match was kept"),
       check::cause_if(actual.size() == orders.size() && expected.size() < orders.size(),
                       "the result was not cut down to the matches")});
}

}  // namespace

TEST_CASE("the example") {
  expect_filtered(example, 100);
}

TEST_CASE("all match, or none") {
  expect_filtered(example, 0);
  expect_filtered(example, 1000);
}

TEST_CASE("any id, total and minimum") {
  const std::vector<int> extremes = check::extreme_values<int>();
  std::vector<Order> orders;
  for (const int id : extremes) {
    for (const int total : extremes) {
      orders.insert(orders.end(), 2, {id, total});
    }
  }
  for (const int minimum : extremes) {
    expect_filtered(orders, minimum);
  }
}

TEST_CASE("random orders of many sizes") {
  expect_filtered(random_orders(check::large_size(20'000)), 0);
  for (const std::size_t size : check::edge_sizes) {
    expect_filtered(random_orders(size), static_cast<int>(check::random_integer(50, 250)));
  }
}

TEST_CASE("the work runs on the GPU") {
  const std::vector<Order> orders = random_orders(check::large_size(20'000));
  check::expect_work_on_gpu([&] { orders_of_at_least(orders, 100); });
  check::expect_chosen_on_gpu(orders.size(), [&] { orders_of_at_least(orders, 140); });
}

// All but two match, so that the result is past the caps too.
TEST_CASE("very many orders") {
  check::past_the_caps(7 * sizeof(Order), [](std::size_t size) {
    std::vector<Order> orders = check::patterned(size, random_orders(1009));
    orders[1].total = orders[size - 2].total = -101;
    expect_filtered(orders, -100);
  });
}

#include "check/check.hpp"

#include <climits>

#include "check/runtime/earlier_work.hpp"
#include "raw_pointer.hpp"

namespace {

void expect_accumulated(const std::vector<int>& daily) {
  std::vector<int> expected(daily.size());
  std::partial_sum(daily.begin(), daily.end(), expected.begin());

  const check::DeviceArray<int> sales(daily);
  check::queue_earlier_work(sales);
  accumulate_sales(sales.data(), sales.size());
  const std::vector<int> actual = sales.read();

  check::expect_equal(
      expected, actual,
      {check::input("daily", daily),
       check::cause_if(actual == daily,
                       "the caller's memory is unchanged, so the sums went to a copy")});
}

}  // namespace

TEST_CASE("the example") {
  expect_accumulated({0, 2, 0, 3, 0, 1});
}

TEST_CASE("very large sales and refunds") {
  expect_accumulated({0, INT_MAX, 0});
  expect_accumulated({-1, 1 - INT_MAX, 0});
  expect_accumulated(check::random_integers(257, -INT_MAX / 257, INT_MAX / 257));
  expect_accumulated(check::random_integers(4099, 0, INT_MAX / 4099));
}

TEST_CASE("random sales of many sizes") {
  expect_accumulated(check::random_integers(check::large_size(20'000), -20, 100));
  for (const std::size_t size : check::edge_sizes) {
    expect_accumulated(check::random_integers(size, -20, 100));
  }
}

TEST_CASE("the work runs on the GPU") {
  const check::DeviceArray<int> sales(check::random_integers(check::large_size(20'000), 0, 100));
  check::expect_work_on_gpu([&] { accumulate_sales(sales.data(), sales.size()); });
}

TEST_CASE("very many days") {
  // Twice the size, as a wrong carry from chunk to chunk may show only in the third.
  check::past_the_caps(2 * (6 * sizeof(int)), [](std::size_t half) {
    const std::size_t size = 2 * half + 1;
    const auto highest = static_cast<std::int64_t>(INT_MAX / size);
    expect_accumulated(check::patterned(size, check::random_integers(1009, 1, highest)));
  });
}

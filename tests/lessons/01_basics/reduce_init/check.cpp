#include "check/check.hpp"

#include "reduce_init.hpp"

namespace {

void expect_total(const std::vector<float>& readings) {
  const double expected = std::accumulate(readings.begin(), readings.end(), 0.0);
  const float actual = total_rainfall(readings);

  // Wide enough for floats that are added in any order, and narrower as the total gets smaller.
  const double rounding = std::min(1e-6 * static_cast<double>(readings.size()), 2e-4);
  const double tolerance = rounding * std::min(expected, 1.0);
  check::expect_near(
      expected, actual, tolerance,
      {check::input("readings", readings),
       check::cause_if(actual == std::trunc(actual) && expected < 1e5,
                       "the sum passed through an integer, which lost its fractions")});
}

}  // namespace

TEST_CASE("the example") {
  expect_total({0.5, 0.5, 0.5, 0.5});
}

TEST_CASE("the total has a fraction") {
  expect_total({1.5, 2.25, 3});
}

TEST_CASE("very small readings add up") {
  expect_total(check::random_reals(33, 1e-21, 1e-20));
  expect_total(check::random_reals(4099, 0, 4e-6));
}

TEST_CASE("the smallest and the largest readings") {
  expect_total({2e-30F, 0, 3e-30F});
  expect_total({9e29F, 2e-30F, 0, 5e29F});
  expect_total(check::random_reals(257, 1e9, 1e10));
}

TEST_CASE("dry spells") {
  expect_total({0, 0, 0});
  expect_total({0, 0.25, 0, 0, 1.5, 0});
}

TEST_CASE("random readings of many sizes") {
  expect_total(check::random_reals(check::large_size(20'000), 0, 5));
  for (const std::size_t size : check::edge_sizes) {
    expect_total(check::random_reals(size, 0, 5));
  }
}

TEST_CASE("the work runs on the GPU") {
  const std::vector<float> readings = check::random_reals(check::large_size(20'000), 0, 5);
  check::expect_work_on_gpu([&] { total_rainfall(readings); });
}

// Floats add these without rounding, in any order, and the last is too large to be missed.
TEST_CASE("very many readings") {
  std::vector<float> pattern(101);
  pattern[50] = 0.5;
  check::past_the_caps(4 * sizeof(float), [&](std::size_t size) {
    std::vector<float> readings = check::patterned(size, pattern);
    readings.back() = 5000;
    expect_total(readings);
  });
}

#include "check/check.hpp"

#include <iterator>

#include "check/results.hpp"
#include "returned_iterator.hpp"

namespace {

constexpr std::size_t most_that_a_float_counts = std::size_t{1} << 24U;

void expect_alarms(const std::vector<int>& temperatures, int limit) {
  std::vector<int> expected;
  expected.reserve(temperatures.size());
  std::copy_if(temperatures.begin(), temperatures.end(), std::back_inserter(expected),
               [=](int temperature) { return temperature > limit; });
  const auto matches = static_cast<std::ptrdiff_t>(expected.size());
  const auto others = static_cast<std::ptrdiff_t>(temperatures.size()) - matches;

  std::vector<int> alarms(temperatures.size(), 999);  // left over from an earlier use
  const std::ptrdiff_t count = collect_alarms(temperatures, limit, alarms);

  check::expect_equal(
      matches, count,
      {check::input("temperatures", temperatures), check::input("limit", limit),
       check::cause_if(count < 0, "the later iterator was subtracted from the earlier one"),
       check::cause_if(count == others, "this is the room left over, not the room that was used"),
       check::cause_if(
           expected.size() > most_that_a_float_counts && std::abs(count - matches) < matches / 1000,
           "the alarms may have been counted in a float, which is exact only up to 2^24"),
       check::cause_if(count < matches && std::count(expected.begin(), expected.end(), 0) > 0,
                       "a temperature of 0 was taken for an unused place")});
  check::expect(alarms.size() == temperatures.size(), "The length of alarms has changed.");
  alarms.resize(expected.size());
  check::expect_equal(expected, alarms,
                      {check::input("temperatures", temperatures), check::input("limit", limit)});
}

}  // namespace

TEST_CASE("the example") {
  expect_alarms({61, 58, 93, 70, 66, 85, 72, 59, 64, 101, 77, 68}, 80);
}

TEST_CASE("none or all are too hot") {
  expect_alarms({61, 80, 70}, 80);
  expect_alarms({81, 95, 90}, 80);
}

TEST_CASE("a freezer at 0 degrees") {
  expect_alarms({-20, 0, -19, -4, -22}, -18);
}

TEST_CASE("any temperature and limit") {
  const std::vector<int> extremes = check::extreme_values<int>();
  for (const int limit : extremes) {
    expect_alarms(check::shuffled(check::patterned(3 * extremes.size(), extremes)), limit);
  }
}

TEST_CASE("random temperatures of many sizes") {
  expect_alarms(check::random_integers(check::large_size(20'000), -40, 120), 80);
  for (const std::size_t size : check::edge_sizes) {
    expect_alarms(check::random_integers(size, -40, 120),
                  static_cast<int>(check::random_integer(-20, 100)));
  }
}

TEST_CASE("the work runs on the GPU") {
  const std::vector<int> temperatures = check::random_integers(check::large_size(20'000), -40, 120);
  std::vector<int> alarms(temperatures.size());
  check::expect_work_on_gpu([&] { collect_alarms(temperatures, 80, alarms); });
  check::expect_chosen_on_gpu(temperatures.size(),
                              [&] { collect_alarms(temperatures, 40, alarms); });
}

// All but two are too hot, so that the alarms are past the caps too.
TEST_CASE("very many machines") {
  std::size_t largest = 0;
  const auto trial = [&](std::size_t size) {
    largest = size;
    std::vector<int> temperatures = check::patterned(size, check::random_integers(1009, 81, 120));
    temperatures[1] = temperatures[size - 2] = 80;
    expect_alarms(temperatures, 80);
  };
  check::past_the_caps(8 * sizeof(int), trial);
  // The simulator would take seconds over so many.
  if (check::on_gpu() && !check::under_sanitizer() && largest < most_that_a_float_counts) {
    trial(most_that_a_float_counts + 4099);
  }
}

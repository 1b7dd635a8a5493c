#include "check/check.hpp"

#include "check/results.hpp"
#include "narrow_scan.hpp"

#include <limits>

namespace {

std::vector<std::uint8_t> random_lengths(std::size_t count) {
  return check::random_integers<std::uint8_t>(count, 0, 255);
}

void expect_ends(const std::vector<std::uint8_t>& lengths) {
  std::vector<int> expected(lengths.begin(), lengths.end());
  std::partial_sum(expected.begin(), expected.end(), expected.begin());

  const std::vector<int> actual = message_ends(lengths);

  const auto wraps_at = [&](int limit) {
    return std::equal(expected.begin(), expected.end(), actual.begin(), actual.end(),
                      [=](int right, int seen) { return seen == right % limit; });
  };
  const bool gives_starts =
      actual.size() > 1 && !expected.empty() && actual[0] == 0 &&
      std::equal(actual.begin() + 1, actual.end(), expected.begin(), expected.end() - 1);
  check::expect_equal(
      expected, actual,
      {check::input("length", lengths),
       check::cause_if(wraps_at(256), "the sums wrap round at 256, so they were added as bytes"),
       check::cause_if(wraps_at(65'536),
                       "the sums wrap round at 65,536, so they were added in 16 bits"),
       check::cause_if(gives_starts, "these are the starts of the messages, not their ends")});
}

}  // namespace

TEST_CASE("the example") {
  expect_ends({200, 100, 1});
}

TEST_CASE("a long log") {
  // Its total is past 2^24, where a float can no longer hold every whole number.
  expect_ends(check::random_integers<std::uint8_t>(check::large_size(80'000), 200, 255));
}

TEST_CASE("random lengths of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_ends(random_lengths(size));
    expect_ends(std::vector<std::uint8_t>(size, 0));
    expect_ends(std::vector<std::uint8_t>(size, 255));
  }
}

TEST_CASE("the work runs on the GPU") {
  std::vector<std::uint8_t> lengths = random_lengths(check::large_size(20'000));
  check::expect_work_on_gpu([&] { message_ends(lengths); });

  lengths = random_lengths(check::several_chunks);
  std::vector<int> ends(lengths.begin(), lengths.end());
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  check::expect_computed_on_gpu("the sums", {ends}, [&] { message_ends(lengths); });
}

TEST_CASE("millions of messages") {
  check::past_the_caps(24, [](std::size_t size) {
    const int longest = std::min(255, std::numeric_limits<int>::max() / static_cast<int>(size));
    expect_ends(check::patterned(size, check::random_integers<std::uint8_t>(1009, 0, longest)));
  });
}

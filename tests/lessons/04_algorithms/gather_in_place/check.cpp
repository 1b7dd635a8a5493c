#include "check/check.hpp"

#include "check/results.hpp"
#include "gather_in_place.hpp"

namespace {

std::vector<int> counting_from(int first, std::size_t count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

// More than a GPU has threads at work at once, so that some finish before others start.
std::size_t racing_size() {
  return check::large_size(check::on_gpu() ? 8'000'000 : 10'000);
}

void expect_reordered(const std::vector<int>& tracks, const std::vector<int>& order) {
  std::vector<int> expected(tracks.size());
  std::vector<int> scattered(tracks.size());
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    expected[i] = tracks[order[i]];
    scattered[order[i]] = tracks[i];
  }

  std::vector<int> actual = tracks;
  reorder(actual, order);

  const std::size_t wrong =
      std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end()).first -
      expected.begin();
  const bool has_a_repeat =
      wrong < actual.size() && std::count(actual.begin(), actual.end(), actual[wrong]) >
                                   std::count(tracks.begin(), tracks.end(), actual[wrong]);
  check::expect_equal(
      expected, actual,
      {check::input("track", tracks), check::input("order", order),
       check::cause_if(has_a_repeat,
                       "a track appears twice, so a place was overwritten before it was read"),
       check::cause_if(actual == tracks, "the new order never reached the caller's tracks"),
       check::cause_if(actual == scattered,
                       "the tracks were sent to order[i], not fetched from it")});
}

}  // namespace

TEST_CASE("reversing") {
  expect_reordered({10, 20, 30, 40}, {3, 2, 1, 0});
  const std::vector<int> places = counting_from(0, racing_size());
  expect_reordered(counting_from(1000, places.size()), {places.rbegin(), places.rend()});
}

TEST_CASE("moving the first track to the end") {
  expect_reordered({10, 20, 30, 40}, {1, 2, 3, 0});
}

TEST_CASE("random orders of many sizes") {
  const auto expect_random = [](std::size_t size) {
    expect_reordered(check::any_values<int>(size), check::shuffled(counting_from(0, size)));
  };
  for (const std::size_t size : check::edge_sizes) {
    expect_random(size);
  }
  expect_random(check::large_size(20'000));
}

TEST_CASE("the work runs on the GPU") {
  std::vector<int> tracks = counting_from(1000, check::large_size(20'000));
  const std::vector<int> order = check::shuffled(counting_from(0, tracks.size()));
  check::expect_work_on_gpu([&] { reorder(tracks, order); });

  tracks = check::random_integers(order.size(), 0, 999'999);
  std::vector<int> reordered(order.size());
  std::transform(order.begin(), order.end(), reordered.begin(),
                 [&](int from) { return tracks[from]; });
  check::expect_computed_on_gpu("the reordered tracks", {reordered},
                                [&] { reorder(tracks, order); });
}

TEST_CASE("millions of tracks") {
  check::past_the_caps(40, [](std::size_t size) {
    std::vector<int> order = counting_from(0, size);
    std::rotate(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(size / 3), order.end());
    expect_reordered(counting_from(1000, size), order);
  });
}

#include "check/check.hpp"

#include "check/results.hpp"
#include "check/runtime/lone_stores.hpp"
#include "stateful_functor.hpp"

#include <random>

namespace {

std::uint32_t random_seed() {
  return static_cast<std::uint32_t>(check::random_integer(1, std::minstd_rand::max()));
}

std::vector<std::uint32_t> sorted(std::vector<std::uint32_t> numbers) {
  std::sort(numbers.begin(), numbers.end());
  return numbers;
}

void expect_drawn(std::uint32_t seed, std::size_t count) {
  std::minstd_rand engine(seed);
  const std::vector<std::uint32_t> expected =
      check::generate(count, [&] { return static_cast<std::uint32_t>(engine()); });

  const std::vector<std::uint32_t> actual = draw_numbers(seed, count);
  if (actual == expected) {
    return;
  }

  const std::vector<std::uint32_t> in_order = sorted(actual);
  const bool repeats = std::adjacent_find(in_order.begin(), in_order.end()) != in_order.end();
  const bool steps_evenly = actual.size() > 2 && actual[1] - actual[0] == actual[2] - actual[1];
  check::expect_equal(
      expected, actual,
      {check::input("seed", seed),
       check::cause_if(repeats, "numbers repeat, so several threads started from the same state"),
       check::cause_if(
           in_order == sorted(expected),
           "these are the right numbers, in the order in which the threads happened to run"),
       check::cause_if(
           steps_evenly,
           "the numbers rise in equal steps, as the first numbers of neighbouring seeds do")});
}

}  // namespace

TEST_CASE("the example") {
  expect_drawn(1, 4);
  // One thread may be given all of four numbers, but not all of these.
  expect_drawn(1, 4099);
}

TEST_CASE("a long draw is in order") {
  expect_drawn(random_seed(), check::large_size(check::on_gpu() ? 1'000'000 : 20'000));
}

TEST_CASE("random seeds and many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_drawn(random_seed(), size);
  }
}

TEST_CASE("the lowest and highest seeds") {
  expect_drawn(std::minstd_rand::min(), 257);
  expect_drawn(std::minstd_rand::max(), 257);
}

TEST_CASE("the same seed gives the same draw again") {
  const std::uint32_t seed = random_seed();
  expect_drawn(seed, 33);
  expect_drawn(seed, 33);
}

TEST_CASE("the work runs on the GPU") {
  const std::size_t count = check::large_size(check::on_gpu() ? 100'000 : 40'000);
  const auto draw = [=] { draw_numbers(random_seed(), count); };
  check::expect_work_on_gpu(draw, 32);
  if (const auto record = check::on_simulator() ? check::record(draw) : std::nullopt) {
    const check::SimulatorDecides decides;
    check::expect(record->bytes(check::Event::Kind::upload) < count * sizeof(std::uint32_t),
                  "The draw took " + check::summary(*record, check::Event::Kind::upload) + ".",
                  {check::cause("the numbers were drawn on the host")});
  }

  const std::uint32_t seed = random_seed();
  std::minstd_rand engine(seed);
  const std::vector<int> numbers =
      check::generate(4099, [&] { return static_cast<int>(engine()); });
  check::expect_computed_on_gpu("the numbers", {numbers},
                                [&] { draw_numbers(seed, numbers.size()); });
}

TEST_CASE("the threads share the work") {
  const std::size_t count = check::large_size(20'000);
  const check::SimulatorDecides decides;
  check::expect(check::lone_stores_of([=] { draw_numbers(random_seed(), count); }) < count / 2,
                "One thread of a warp stored the numbers, while the others stood idle.");
}

TEST_CASE("millions of numbers") {
  check::past_the_caps(20, [](std::size_t size) { expect_drawn(random_seed(), size); });
}

#include "check/check.hpp"

#include "allocation_in_loop.hpp"
#include "check/runtime/pinned_use.hpp"

namespace {

using Kind = check::Event::Kind;

std::vector<float> random_rod(std::size_t length) {
  return check::random_reals(length, 0, 100);
}

std::vector<float> after_steps(std::vector<float> rod, int steps) {
  std::vector<float> old(rod.size());
  for (int step = 0; step < steps; ++step) {
    old.swap(rod);
    for (std::size_t i = 0; i < old.size(); ++i) {
      rod[i] = (old[i == 0 ? 0 : i - 1] + 2 * old[i] + old[std::min(i + 1, old.size() - 1)]) / 4;
    }
  }
  return rod;
}

// Returns the record of the call.
std::optional<check::Record> expect_spread(const std::vector<float>& rod, int steps,
                                           const check::Note& cause = {}) {
  std::vector<float> actual = rod;
  std::optional<check::Record> record = check::record([&] { spread_heat(actual, steps); });
  // Each step adds its own rounding error.
  check::expect_near(after_steps(rod, steps), actual, 1e-4 + 1e-6 * steps,
                     {check::input("rod", rod), check::input("steps", steps), cause});
  return record;
}

void expect_cost_of_two_steps(const std::vector<float>& rod, int steps) {
  const auto two = expect_spread(rod, 2);
  const auto many = expect_spread(rod, check::under_sanitizer() ? 3 : steps);
  if (!two || !many) {
    return;
  }
  const std::string cost = check::counted(steps, "step") + " took ";
  check::expect(many->count(Kind::allocation) <= two->count(Kind::allocation),
                cost + check::summary(*many, Kind::allocation) + "; two would do.",
                {check::cause("memory is allocated and freed again and again as the steps go on")});
  check::expect(many->peak_bytes() <= two->peak_bytes(),
                fmt::format("{}{} at once, and 2 steps took {}; room for two rods would do.", cost,
                            check::counted(many->peak_bytes(), "byte"),
                            check::counted(two->peak_bytes(), "byte")));
  for (const Kind kind : {Kind::upload, Kind::download}) {
    check::expect(many->count(kind) <= two->count(kind),
                  cost + check::summary(*many, kind) + "; one would do.");
  }
}

}  // namespace

// One step, after which a buffer that is too short shows in the values and not as a crash.
TEST_CASE("a short rod, then a longer one") {
  expect_spread({0, 0, 16, 0, 0}, 1);
  expect_spread(random_rod(33), 1, check::cause("a buffer kept the size of the first call"));
}

TEST_CASE("random rods of many lengths") {
  for (const std::size_t length : check::shuffled(
           std::vector<std::size_t>(check::edge_sizes.begin(), check::edge_sizes.end()))) {
    for (const int steps : {0, 1, 2, 5}) {
      expect_spread(random_rod(length), steps);
    }
  }
}

TEST_CASE("cold, even and very hot rods") {
  expect_spread(check::random_reals(257, -100, 100), 3);
  expect_spread(std::vector<float>(257, -40), 3);
  expect_spread(check::random_reals(257, 1e29, 1e30), 3);
}

TEST_CASE("more steps cost no more allocations") {
  expect_cost_of_two_steps(random_rod(check::large_size(check::on_gpu() ? 600'000 : 500)), 50);
  expect_cost_of_two_steps(random_rod(33), 5000);
}

TEST_CASE("more steps cost no more pinned memory") {
  const check::SimulatorDecides decides;
  std::vector<float> rod = random_rod(33);
  const check::PinnedUse two = check::pinned_use_of([&] { spread_heat(rod, 2); });
  const check::PinnedUse many = check::pinned_use_of([&] { spread_heat(rod, 50); });
  check::expect(
      many.allocations <= two.allocations && many.peak_bytes <= two.peak_bytes,
      fmt::format("50 steps took {} of pinned host memory, with {} at once; they need none.",
                  check::counted(many.allocations, "allocation"),
                  check::counted(many.peak_bytes, "byte")));
}

// The second step needs what other blocks wrote in the first.
TEST_CASE("two steps of a long rod") {
  expect_spread(random_rod(check::large_size(20'000)), 2);
}

TEST_CASE("the work runs on the GPU") {
  std::vector<float> rod = random_rod(check::large_size(20'000));
  check::expect_work_on_gpu([&] { spread_heat(rod, 1); });
}

TEST_CASE("a rod of millions of cells") {
  check::past_the_caps(
      32, [](std::size_t size) { expect_spread(check::patterned(size, random_rod(1009)), 1); });
}

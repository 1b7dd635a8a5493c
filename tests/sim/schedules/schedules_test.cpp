// Seeded random schedules, on the simulator and in the model.
#include <doctest/doctest.h>

#include <random>

#include "heard.hpp"
#include "model.hpp"

namespace schedules {
namespace {

constexpr unsigned seeds = 150;

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  /// Often work, now and then an event, and seldom a wait, which orders so much.
  Step step() {
    Step step;
    const Verb last = below(6) == 0   ? Verb::replace_stream
                      : below(2) == 0 ? Verb::stream_waits_for_event
                                      : Verb::copy_async;
    const Verb first = below(4) == 0 && last > Verb::copy_async ? Verb::record_event : Verb::kernel;
    step.verb = static_cast<Verb>(between(static_cast<int>(first), static_cast<int>(last)));
    step.stream = stream_for(step.verb);
    step.event = below(event_count);
    step.value = static_cast<Cell>(engine_());
    choose_cells(step);
    return step;
  }

  int below(int end) { return static_cast<int>(engine_() % end); }

 private:
  int between(int first, int last) { return first + below(last - first + 1); }

  int stream_for(Verb verb) {
    if (verb == Verb::copy || verb == Verb::memset) {
      return legacy_stream;
    }
    return between(verb == Verb::replace_stream ? stream_of_thread + 1 : 0, stream_count - 1);
  }

  Buffer buffer_for(Verb verb) {
    const bool is_host_code =
        verb == Verb::host_function || verb == Verb::host_read || verb == Verb::host_write;
    const bool has_pageable_side = verb == Verb::upload_async || verb == Verb::download_async;
    return static_cast<Buffer>(between(is_host_code ? pinned : first_on_device,
                                       has_pageable_side ? second_on_device : managed));
  }

  void choose_cells(Step& step) {
    const bool is_code = step.verb == Verb::kernel || step.verb == Verb::host_function ||
                         step.verb == Verb::host_read || step.verb == Verb::host_write;
    step.stride = is_code ? between(1, 3) : 1;
    step.count = between(1, cells_in_buffer / 4);
    const int last_start = cells_in_buffer - 1 - (step.count - 1) * step.stride;
    step.to = {buffer_for(step.verb), between(0, last_start)};
    do {
      step.from = {buffer_for(step.verb), between(0, last_start)};
    } while (step.from.buffer == step.to.buffer);
  }

  std::mt19937 engine_;
};

struct Trial {
  Schedule schedule;
  Model model;
};

/// Steps that would conflict are thrown away, so what is left is often ordered by a hair. With
/// `has_blind_step`, one step is kept whether it conflicts or not.
Trial trial_for(unsigned seed, bool has_blind_step) {
  Dice dice(seed);
  const auto blind_step = static_cast<std::size_t>(has_blind_step ? dice.below(most_steps) : -1);
  Trial trial;
  while (trial.schedule.size() < most_steps) {
    const Step step = dice.step();
    Model next = trial.model;
    next.take(step);
    if (trial.schedule.size() == blind_step || next.conflicts() == trial.model.conflicts()) {
      trial.schedule.push_back(step);
      trial.model = next;
    }
  }
  return trial;
}

TEST_CASE("a schedule with no conflict gives the model's values, and no finding") {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    CAPTURE(seed);
    const Trial trial = trial_for(seed, false);
    const Values values = play(trial.schedule);
    REQUIRE(new_kinds() == "");
    REQUIRE(values.seen == trial.model.values().seen);
    REQUIRE(values.buffers == trial.model.values().buffers);
  }
}

TEST_CASE("a schedule has a finding exactly when the model has a conflict") {
  unsigned with_conflict = 0;
  unsigned with_wrong_values = 0;
  for (unsigned seed = seeds; seed < 3 * seeds; ++seed) {
    CAPTURE(seed);
    const Trial trial = trial_for(seed, true);
    const Values values = play(trial.schedule);
    REQUIRE(new_kinds() == std::string(trial.model.conflicts() > 0 ? "stream_order" : ""));
    with_conflict += trial.model.conflicts() > 0 ? 1 : 0;
    const Values& in_order = trial.model.values();
    with_wrong_values += values.seen != in_order.seen || values.buffers != in_order.buffers ? 1 : 0;
  }
  CHECK(with_conflict > seeds / 4);
  CHECK(with_wrong_values > with_conflict / 3);  // a missing wait often shows in the values too
}

}  // namespace
}  // namespace schedules

#include "check/runtime/gate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "check/cost.hpp"
#include "check/record.hpp"
#include "check/runtime/poison.hpp"
#include "check/runtime/status.hpp"
#include "check/setting.hpp"

namespace check {
namespace {

using namespace std::chrono_literals;

constexpr std::uint64_t ns_per_ms = 1'000'000;

// One call of the code under test.
struct Run {
  std::uint64_t began_ns = 0;
  std::uint64_t opened_ns = 0;  // 0 if the gate was still closed when the code returned
  std::uint64_t returned_ns = 0;
  std::vector<Event> calls;  // of CUDA's functions, where they were recorded
};

bool is_named(const Event& call, const char* part) {
  return call.name.find(part) != std::string::npos;
}

bool spans_opening(const Event& call, const Run& run) {
  return call.start_ns <= run.opened_ns && run.opened_ns <= call.end_ns;
}

bool is_queued_copy(const Event& call) {
  return is_named(call, "Memcpy") && is_named(call, "Async");
}

bool is_wait(const Event& call, const Run& run) {
  if (is_queued_copy(call)) {
    return spans_opening(call, run);  // with pageable memory it blocks after all
  }
  return call.kind == Event::Kind::wait || is_named(call, "Query") || is_named(call, "Memcpy");
}

// The code may have the stream call it back, and wait for that by means that leave no record.
bool has_own_callback(const Run& run) {
  const auto callbacks = std::count_if(run.calls.begin(), run.calls.end(), [](const Event& call) {
    return is_named(call, "LaunchHostFunc") || is_named(call, "AddCallback");
  });
  return callbacks > 1;  // one is the gate
}

bool was_waiting_at_opening(const Run& run) {
  bool blocked_or_polling = false;
  bool waited_past_opening = false;
  for (const Event& call : run.calls) {
    blocked_or_polling |=
        spans_opening(call, run) || (is_named(call, "Query") && call.start_ns < run.opened_ns);
    waited_past_opening |= is_wait(call, run) && call.end_ns >= run.opened_ns;
  }
  return (blocked_or_polling && waited_past_opening) || has_own_callback(run);
}

// A copy that happened to block counts too, as CUDA does not promise that it will.
bool left_a_copy_pending(const Run& run) {
  bool pending = false;
  for (const Event& call : run.calls) {
    pending = is_queued_copy(call) || (pending && !is_wait(call, run));
  }
  return pending && !has_own_callback(run);
}

std::uint64_t longest_pause_ms(const Run& run) {
  if (run.calls.empty()) {
    return 0;
  }
  std::uint64_t longest = 0;
  std::uint64_t since = run.began_ns;
  for (const Event& call : run.calls) {
    longest = std::max(longest, call.start_ns - std::min(since, call.start_ns));
    since = std::max(since, call.end_ns);
  }
  return std::max(longest, run.returned_ns - std::min(since, run.returned_ns)) / ns_per_ms;
}

Note cause_for(const GatedTrial& trial, const Run& run) {
  const std::uint64_t pause = longest_pause_ms(run);
  // The simulator's own work on the host's accesses can take a few milliseconds.
  if (pause < (on_simulator() ? 10 : 1)) {
    return cause(trial.cause);
  }
  return cause(
      fmt::format("{}.\nThe code let {} ms pass without calling CUDA. If that is a sleep, it is no "
                  "wait: a busier stream outlasts any sleep",
                  trial.cause, pause));
}

Run run_once(cudaStream_t stream, const GatedTrial& trial, std::chrono::milliseconds delay) {
  if (trial.prepare) {
    trial.prepare();
  }
  require_success(cudaDeviceSynchronize());
  Gate gate(stream, delay);
  Run run;
  run.began_ns = now_ns();
  trial.call(gate);
  run.opened_ns = gate.opened_ns();
  run.returned_ns = now_ns();
  return run;
}

// A first launch or copy sets things up, which may wait for the device and so pass for a wait.
Run run_warm(cudaStream_t stream, const GatedTrial& trial, std::chrono::milliseconds delay) {
  run_once(stream, trial, 0ms);
  return run_once(stream, trial, delay);
}

Run run_recorded(cudaStream_t stream, const GatedTrial& trial, std::chrono::milliseconds delay) {
  Run run;
  const Record recorded = record([&] { run = run_warm(stream, trial, delay); }).value_or(Record{});
  for (const Event& event : recorded.events) {
    const bool is_call = event.kind == Event::Kind::call || event.kind == Event::Kind::wait;
    if (is_call && run.began_ns <= event.start_ns && event.start_ns <= run.returned_ns) {
      run.calls.push_back(event);
    }
  }
  return run;
}

void judge(const GatedTrial& trial, const Run& run) {
  const SimulatorDecides decides;
  const Note likely = cause_for(trial, run);
  trial.verify(likely);
  expect(run.opened_ns != 0, "The code returned while its stream still had work to do.", {likely});
  const bool a_copy_blocked = std::any_of(
      run.calls.begin(), run.calls.end(),
      [&](const Event& call) { return is_queued_copy(call) && spans_opening(call, run); });
  expect(
      !left_a_copy_pending(run), "The code queued a copy, and did not wait after that.",
      {cause_if(a_copy_blocked,
                "the code counts on an Async copy with pageable memory to make the host wait. It "
                "often does, but CUDA does not promise it"),
       likely});
}

void expect_recorded_wait(cudaStream_t stream, const GatedTrial& trial) {
  Run run;
  for (const std::chrono::milliseconds delay : {100ms, 600ms, 3000ms}) {
    run = run_recorded(stream, trial, gate_delay(delay));
    judge(trial, run);
    // With no record, record() has told the judge that there can be no pass.
    if (run.calls.empty() || was_waiting_at_opening(run)) {
      return;
    }
  }
  fail("The result is right, but no call of CUDA was waiting for the stream when it moved on.",
       {cause_for(trial, run)});
}

}  // namespace

std::chrono::milliseconds gate_delay(std::chrono::milliseconds on_a_gpu) {
  return on_simulator() ? on_a_gpu / 10 : on_a_gpu;
}

Gate::~Gate() {
  if (!queued_) {
    return;
  }
  {
    const std::scoped_lock lock(mutex_);
    released_ = true;
    changed_.notify_all();
  }
  cudaStreamSynchronize(stream_);
}

void Gate::close() {
  if (!queued_ && delay_ > 0ms) {
    require_success(cudaLaunchHostFunc(stream_, hold, this));
    queued_ = true;
  }
}

std::uint64_t Gate::opened_ns() const {
  const std::scoped_lock lock(mutex_);
  return opened_ns_;
}

void CUDART_CB Gate::hold(void* gate) {
  Gate& self = *static_cast<Gate*>(gate);
  std::unique_lock lock(self.mutex_);
  self.changed_.wait_for(lock, self.delay_, [&] { return self.released_; });
  self.opened_ns_ = now_ns();
}

void expect_waiting(cudaStream_t stream, const GatedTrial& trial) {
  if (under_sanitizer()) {
    run_once(stream, trial, 0ms);
    trial.verify(cause(trial.cause));
    return;
  }
  const NoPoison no_poison;
  expect_recorded_wait(stream, trial);
  // Once more, so that neither the recording nor one unlucky pause can hide a missing wait.
  judge(trial, run_warm(stream, trial, gate_delay(100ms)));
}

}  // namespace check

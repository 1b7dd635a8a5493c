#include <chrono>

#include "check/check.hpp"
#include "check/opencl/expect.hpp"
#include "check/opencl/gate.hpp"

#include "event_status.hpp"

namespace {

using check::opencl::StagedStatus;
using pitfalls::opencl::context;

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

std::vector<cl::Event> launch(const cl::CommandQueue& queue, std::size_t count) {
  std::vector<double> inputs = check::opencl::random_inputs(count);
  const std::size_t bytes = count * sizeof(double);
  const cl::Buffer x(context(), CL_MEM_COPY_HOST_PTR, bytes, inputs.data());
  const cl::Buffer sums(context(), CL_MEM_WRITE_ONLY, bytes);
  cl::Kernel kernel = pitfalls::opencl::build_kernel(pitfalls::benchmark::source, "settle");
  kernel.setArg(0, x);
  kernel.setArg(1, sums);
  kernel.setArg(2, 100);
  std::vector<cl::Event> kernels(count);
  for (std::size_t i = 0; i < count; ++i) {
    queue.enqueueNDRangeKernel(kernel, cl::NDRange(i), cl::NDRange(1), cl::NullRange, nullptr,
                               &kernels[i]);
  }
  queue.flush();
  return kernels;
}

// The kernels have really finished, so that the staged status is all that the code can wait for.
std::vector<cl::Event> finished_kernels(std::size_t count) {
  const cl::CommandQueue queue(context());
  std::vector<cl::Event> kernels = launch(queue, count);
  queue.finish();
  return kernels;
}

// Kernel `held` keeps its staged status for that many rounds. A round is a call of show_progress
// that tells nothing new, once it has reached that kernel. Returns the time of each.
std::vector<Clock::time_point> expect_wait(const std::vector<cl::Event>& kernels, std::size_t held,
                                           StagedStatus& staged, std::size_t rounds,
                                           const std::string& state) {
  std::vector<Clock::time_point> times;
  const auto really_finished = static_cast<std::size_t>(
      std::count_if(kernels.begin(), kernels.end(),
                    [&](const cl::Event& kernel) { return kernel() != kernels[held](); }));
  std::size_t most_shown = 0;
  int stale_calls = 0;
  const auto show_progress = [&](std::size_t finished) {
    if (times.size() == rounds) {
      check::expect(finished <= kernels.size(), "The progress went past the number of kernels.");
      return;
    }
    check::expect(finished < kernels.size(),
                  "The progress said that all kernels had finished, while one had not.");
    check::expect(finished <= really_finished,
                  fmt::format("The progress said {}, when only {} of {} kernels had finished.",
                              finished, really_finished, kernels.size()));
    if (finished > most_shown) {
      most_shown = finished;
      return;
    }
    if (most_shown < held) {
      check::expect(++stale_calls < 500,
                    fmt::format("The progress stayed at {} when the first {} had finished.",
                                most_shown, held));
      return;
    }
    times.push_back(Clock::now());
    if (times.size() == rounds) {
      staged.set(CL_COMPLETE);
    }
  };
  const auto steps =
      check::opencl::journal_of([&] { wait_for_kernels(kernels, show_progress); }).steps;
  const bool blocked = std::any_of(steps.begin(), steps.end(),
                                   [](const auto& step) { return !step.event.name.empty(); });
  check::expect(times.size() == rounds || !blocked,
                "The code blocked on the device, and showed no progress meanwhile.");
  check::expect(times.size() == rounds,
                fmt::format("The wait ended while kernel {} of {} was still {}.", held,
                            kernels.size(), state),
                {check::cause_if(state != "running",
                                 "a kernel that has not started was taken for finished")});
  return times;
}

void expect_short_wait(std::size_t held, cl_int status, const std::string& state) {
  StagedStatus staged(held, status);
  expect_wait(finished_kernels(5), held, staged, 3, state);
}

void expect_failure(cl_int code, const std::function<void()>& wait,
                    const std::string& cause = "a negative status was taken for success") {
  const std::string name = pitfalls::opencl::error_name(code);
  try {
    wait();
  } catch (const cl::Error& error) {
    check::expect_equal(name, pitfalls::opencl::error_name(error.err()),
                        {check::cause("the exception does not carry the kernel's status")});
    return;
  }
  check::fail("A kernel failed with " + name + ", and the wait ended as if all were well.",
              {check::cause(cause)});
}

// The milliseconds between the rounds of a wait.
std::vector<double> gaps_in_wait(std::size_t rounds) {
  StagedStatus staged(1, CL_RUNNING);
  const auto times = expect_wait(finished_kernels(2), 1, staged, rounds, "running");
  std::vector<double> gaps;
  for (std::size_t i = 1; i < times.size(); ++i) {
    gaps.push_back(Milliseconds(times[i] - times[i - 1]).count());
  }
  return gaps;
}

std::size_t random_index(std::int64_t count) {
  return static_cast<std::size_t>(check::random_integer(0, count - 1));
}

}  // namespace

TEST_CASE("the wait outlasts every unfinished state") {
  for (const std::size_t held : {std::size_t{0}, random_index(5), std::size_t{4}}) {
    expect_short_wait(held, CL_QUEUED, "queued");
    expect_short_wait(held, CL_SUBMITTED, "submitted");
    expect_short_wait(held, CL_RUNNING, "running");
  }
}

TEST_CASE("a kernel that fails ends the wait with an error") {
  for (const cl_int code : {CL_OUT_OF_RESOURCES, CL_DEVICE_NOT_FOUND, -9999}) {
    for (const cl_int at_first : {code, CL_RUNNING}) {
      StagedStatus staged(random_index(5), at_first);
      const std::vector<cl::Event> kernels = finished_kernels(5);
      expect_failure(code, [&] {
        wait_for_kernels(kernels, [&](std::size_t /*finished*/) { staged.set(code); });
        check::expect(
            !staged.was_polled_without_end(),
            "A kernel failed, and the wait would never have ended.",
            {check::cause("a failed kernel's status is negative, and never becomes CL_COMPLETE")});
      });
    }
  }
}

TEST_CASE("a kernel may fail at any moment") {
  for (const int polls : {1, 2, 3, 4}) {
    StagedStatus staged(random_index(5), CL_RUNNING);
    const std::vector<cl::Event> kernels = finished_kernels(5);
    staged.fail_after(polls, CL_OUT_OF_RESOURCES);
    int calls = 0;
    const auto show_progress = [&](std::size_t /*finished*/) {
      if (++calls == 10) {  // for code that does not poll
        staged.set(CL_OUT_OF_RESOURCES);
      }
    };
    expect_failure(
        CL_OUT_OF_RESOURCES, [&] { wait_for_kernels(kernels, show_progress); },
        "the status was asked for more than once, and changed in between");
  }
}

TEST_CASE("the kernels after a failure are not waited for") {
  const StagedStatus staged(0, CL_OUT_OF_RESOURCES);
  const cl::Event failed = finished_kernels(1).front();
  const cl::UserEvent never_run(context());
  int calls = 0;
  expect_failure(CL_OUT_OF_RESOURCES, [&] {
    wait_for_kernels({failed, never_run}, [&](std::size_t /*finished*/) {
      check::expect(++calls < 500, "A kernel failed, and the wait went on for a later one.");
    });
  });
}

// A busy machine makes some gaps long, so each bound is on what it cannot change much.
TEST_CASE("progress is shown about once a millisecond") {
  const std::vector<double> gaps = gaps_in_wait(120);
  const auto pauses = std::count_if(gaps.begin(), gaps.end(), [](double ms) { return ms > 0.1; });
  check::expect(pauses >= 10, "The progress was shown far more often than once a millisecond.",
                {check::cause("the loop does not pause between its rounds")});
  const double shortest = *std::min_element(gaps.begin(), gaps.end());
  check::expect(shortest < 10, "The progress was shown far less often than once a millisecond.");

  // Only pauses that seem to grow are worth the time of a long wait.
  const auto shortest_at_end = [](const std::vector<double>& all) {
    return *std::min_element(all.end() - 60, all.end());
  };
  check::expect(shortest_at_end(gaps) < 1.2 * shortest || shortest_at_end(gaps_in_wait(600)) < 10,
                "In a long wait, the progress was shown far less often than once a millisecond.",
                {check::cause("the pause grows from round to round")});
}

TEST_CASE("the progress counts only finished kernels") {
  for (const std::size_t finished : {0, 2}) {
    StagedStatus staged(1, CL_RUNNING);
    const std::vector<cl::Event> two = finished_kernels(2);
    std::vector<cl::Event> kernels(finished, two.front());
    kernels.resize(5, two.back());
    expect_wait(kernels, finished, staged, 3, "running");
  }
}

TEST_CASE("real kernels behind other work") {
  wait_for_kernels({}, [](std::size_t /*finished*/) {});
  for (const std::size_t count : {1, 50, 5000}) {
    const cl::CommandQueue queue(context());
    check::opencl::QueueGate gate(queue, std::chrono::seconds(1));
    const std::vector<cl::Event> kernels = launch(queue, count);
    wait_for_kernels(kernels, [&](std::size_t /*finished*/) { gate.open(); });
    check::expect(kernels.back().getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() == CL_COMPLETE,
                  "The wait ended before the last of " + check::counted(count, "kernel") + " did.");
    queue.finish();
  }
}

TEST_CASE("very many kernels") {
  StagedStatus staged(1, CL_RUNNING);
  const std::vector<cl::Event> two = finished_kernels(2);
  std::vector<cl::Event> kernels(check::opencl::count_past_16_bits(), two.front());
  kernels.back() = two.back();
  expect_wait(kernels, kernels.size() - 1, staged, 3, "running");
}

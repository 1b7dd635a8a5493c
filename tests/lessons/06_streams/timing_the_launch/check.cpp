#include "check/check.hpp"

#include <pitfalls/stream.hpp>

#include "check/runtime/gate.hpp"
#include "timing_the_launch.hpp"

namespace {

using namespace std::chrono_literals;

constexpr const char* started_early =
    "the clock started while earlier work was still on the stream";

double milliseconds_since(std::uint64_t start_ns) {
  return static_cast<double>(check::now_ns() - start_ns) / 1e6;
}

// Both bounds hold however busy the machine is. The margins are for the GPU's own clock.
void expect_at_least(double reported, std::chrono::milliseconds work, const check::Note& cause) {
  check::expect(reported >= 0.9 * static_cast<double>(work.count()),
                fmt::format("Work of {} ms was timed at {:.3f} ms.", work.count(), reported),
                {cause});
}

void expect_at_most(double reported, double possible, const std::string& cause) {
  check::expect(
      reported <= 1.1 * possible + (check::on_simulator() ? 1 : 5),
      fmt::format("Work of at most {:.3f} ms was timed at {:.3f} ms.", possible, reported),
      {check::cause(cause)});
}

// The simulator runs nothing until something waits for it. So the start of the timed work is known
// only to code that has waited for the earlier work, or has put a mark on the stream after it.
void expect_start_is_marked(cudaStream_t stream) {
  check::Gate earlier(stream, 1ms);
  std::uint64_t queued_ns = 0;
  bool waited = false;
  const auto queue_work = [&] {
    queued_ns = check::now_ns();
    waited = earlier.opened_ns() != 0;
  };
  std::uint64_t called_ns = 0;
  const auto record = check::record([&] {
    earlier.close();
    called_ns = check::now_ns();
    milliseconds_for(queue_work, stream);
  });

  const auto is_mark = [&](const check::Event& call) {
    const auto is_named = [&](const char* part) { return call.name.find(part) != call.name.npos; };
    return called_ns <= call.start_ns && call.start_ns <= queued_ns &&
           (is_named("EventRecord") || is_named("HostFunc") || is_named("Callback"));
  };
  check::expect(waited || std::any_of(record->events.begin(), record->events.end(), is_mark),
                "Before queue_work was called, the code neither waited for the stream nor "
                "recorded an event on it.",
                {check::cause(started_early)});
}

}  // namespace

// A gate is work whose length is known, on any GPU.
TEST_CASE("the example") {
  const Stream stream;
  std::chrono::milliseconds work{};
  double reported = 0;
  double whole_call = 0;

  check::GatedTrial trial;
  trial.call = [&](check::Gate& gate) {
    work = gate.delay();
    const std::uint64_t start_ns = check::now_ns();
    reported = milliseconds_for([&] { gate.close(); }, stream.get());
    whole_call = milliseconds_since(start_ns);
  };
  trial.verify = [&](const check::Note& cause) {
    expect_at_least(reported, work, cause);
    expect_at_most(reported, whole_call, "the result is not a measured time in milliseconds");
  };
  trial.cause = "the clock stopped when the work was queued, and not when it was done";
  check::expect_waiting(stream.get(), trial);
}

TEST_CASE("earlier work is not counted") {
  if (check::under_sanitizer()) {
    return;
  }
  const Stream stream;
  if (check::on_simulator()) {
    expect_start_is_marked(stream.get());
  }
  // More than once: a long pause of this thread would let the earlier work end too soon to show.
  for (const std::chrono::milliseconds delay : {100ms, 400ms}) {
    check::Gate earlier(stream.get(), check::gate_delay(delay));
    check::Gate work(stream.get(), 10ms);
    earlier.close();
    const double reported = milliseconds_for([&] { work.close(); }, stream.get());
    expect_at_least(reported, work.delay(), check::cause("the clock stopped too soon"));
    expect_at_most(reported, milliseconds_since(earlier.opened_ns()), started_early);
  }
}

TEST_CASE("the timed work is done once") {
  const Stream stream;
  for (const std::size_t size : check::edge_sizes) {
    const std::vector<float> before = check::random_reals(size, 0.01, 0.1);
    const check::DeviceArray<float> populations(before);
    const auto steps = static_cast<int>(check::random_integer(1, 4));
    int calls = 0;
    milliseconds_for(
        [&] {
          ++calls;
          queue_simulation(populations.data(), static_cast<int>(size), steps, stream.get());
        },
        stream.get());
    check::expect(calls == 1, "queue_work was called " + check::counted(calls, "time") + ".");

    std::vector<float> expected = before;
    for (float& x : expected) {
      for (int step = 0; step < steps; ++step) {
        x = 2.5F * x * (1.0F - x);
      }
    }
    check::expect_near(expected, populations.read(), 1e-4,
                       {check::input("population", before), check::input("steps", steps)});
  }
}

TEST_CASE("the work runs on the GPU") {
  const Stream stream;
  const check::DeviceArray<float> populations(std::vector<float>(check::large_size(100'000), 0.1F));
  check::expect_work_on_gpu([&] {
    queue_simulation(populations.data(), static_cast<int>(populations.size()), 3, stream.get());
  });
  cuda_check(cudaDeviceSynchronize());
}

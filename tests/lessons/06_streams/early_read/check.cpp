#include "check/check.hpp"

#include <limits>
#include <pitfalls/pinned_buffer.hpp>
#include <pitfalls/stream.hpp>

#include "check/runtime/gate.hpp"
#include "early_read.hpp"

namespace {

constexpr const char* read_too_soon = "the count was read before its copy had arrived";

// Some readings, and all that it takes to count them.
struct Monitor {
  explicit Monitor(std::vector<float> values)
      : temperatures(std::move(values)), readings(temperatures) {}

  int count(float limit) const { return count(limit, stream.get()); }

  int count(float limit, cudaStream_t on) const {
    return count_over(readings.data(), static_cast<int>(readings.size()), limit,
                      {device_count.data(), host_count.data()}, on);
  }

  // The simulator holds the memset back, so any path of the code that overtakes it shows.
  int count_after_a_memset(float limit) {
    if (!temperatures.empty()) {
      const std::size_t middle = temperatures.size() / 2;
      temperatures[middle] = 0;
      cuda_check(cudaMemsetAsync(readings.data() + middle, 0, sizeof(float), stream.get()));
    }
    return count(limit);
  }

  void expect_count(int actual, float limit, const check::Note& cause) const {
    const auto expected = std::count_if(temperatures.begin(), temperatures.end(),
                                        [&](float reading) { return reading > limit; });
    check::expect_equal(
        static_cast<int>(expected), actual,
        {check::input("readings", temperatures), check::input("limit", limit), cause});
  }

  std::vector<float> temperatures;
  check::DeviceArray<float> readings;
  check::DeviceArray<int> device_count{1};
  PinnedBuffer<int> host_count{1};
  Stream stream;
};

}  // namespace

TEST_CASE("the example") {
  std::vector<float> temperatures(100, 60.0F);
  std::fill_n(temperatures.begin(), 42, 95.0F);
  const Monitor monitor(temperatures);
  int count = 0;

  check::GatedTrial trial;
  trial.prepare = [&] {
    cuda_check(cudaDeviceSynchronize());
    *monitor.host_count.data() = 0;
  };
  trial.call = [&](check::Gate& gate) {
    gate.close();
    count = monitor.count(90);
  };
  trial.verify = [&](const check::Note& cause) { monitor.expect_count(count, 90, cause); };
  trial.cause = read_too_soon;
  check::expect_waiting(monitor.stream.get(), trial);
}

TEST_CASE("the readings come from earlier work on the stream") {
  const Monitor monitor(check::random_reals(1025, 0, 100));
  const check::DeviceArray<float> source(monitor.temperatures);
  int count = 0;

  check::GatedTrial trial;
  trial.prepare = [&] {
    check::upload(monitor.readings.data(), std::vector<float>(source.size()));
    *monitor.host_count.data() = -1;
  };
  trial.call = [&](check::Gate& gate) {
    gate.close();
    cuda_check(cudaMemcpyAsync(monitor.readings.data(), source.data(),
                               source.size() * sizeof(float), cudaMemcpyDeviceToDevice,
                               monitor.stream.get()));
    count = monitor.count(50);
  };
  trial.verify = [&](const check::Note& cause) { monitor.expect_count(count, 50, cause); };
  trial.cause = "the counting, or the reading of the count, did not keep its place in the stream";
  check::expect_waiting(monitor.stream.get(), trial);
}

TEST_CASE("the default stream is busy") {
  if (check::under_sanitizer()) {
    return;
  }
  const Monitor monitor(check::random_reals(1025, 0, 100));
  monitor.count(50);  // a first launch may wait for the device
  check::upload(monitor.device_count.data(), std::vector<int>{1'000'000});
  check::Gate gate(nullptr, check::gate_delay(std::chrono::milliseconds(100)));
  gate.close();
  monitor.expect_count(
      monitor.count(50), 50,
      check::cause(
          "a step went to the default stream, which keeps no order with a non-blocking one"));
}

TEST_CASE("one counter serves many calls, at many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    Monitor monitor(check::random_integers<float>(size, 0, 20));
    for (const float limit : {-1.0F, 20.0F, 10.0F, 3.0F}) {
      const int before = *monitor.host_count.data();
      const int count = monitor.count_after_a_memset(limit);
      monitor.expect_count(count, limit, check::cause_if(count == before, read_too_soon));
    }
  }
}

// Arrays that are made in a row lie at each alignment in turn.
TEST_CASE("a few readings, at any address") {
  for (const std::size_t size : {1, 2, 3, 5}) {
    for (int turn = 0; turn < 4; ++turn) {
      const Monitor monitor(check::random_reals(size, 0, 100));
      monitor.expect_count(monitor.count(20), 20, {});
    }
  }
}

TEST_CASE("readings and limits of any value") {
  constexpr float infinity = std::numeric_limits<float>::infinity();
  std::vector<float> temperatures = check::any_values<float>(499);
  temperatures.insert(temperatures.end(), {infinity, -infinity, -0.0F, NAN});
  std::vector<float> limits = check::extreme_values<float>();
  limits.insert(limits.end(), {infinity, -infinity, -0.0F});
  Monitor monitor(temperatures);
  for (const float limit : limits) {
    monitor.expect_count(monitor.count_after_a_memset(limit), limit, {});
  }
}

TEST_CASE("the stream is the default one") {
  const Monitor monitor(check::random_reals(1025, 0, 100));
  monitor.expect_count(monitor.count(50, nullptr), 50, check::cause(read_too_soon));
}

TEST_CASE("the work runs on the GPU") {
  const Monitor monitor(check::random_reals(check::large_size(50'000), 0, 100));
  int count = 0;
  check::expect_work_on_gpu([&] { count = monitor.count(90); });
  monitor.expect_count(count, 90, check::cause_if(count == 0, read_too_soon));
  check::expect(monitor.readings.read_after(monitor.stream.get()) == monitor.temperatures,
                "The code changed the readings.");
}

// All are over the limit, so that the count is too large for 16 bits or for a float.
TEST_CASE("millions of readings") {
  check::past_the_caps(2 * sizeof(float), [](std::size_t size) {
    const Monitor monitor(std::vector<float>(size, 95.0F));
    check::expect_equal(static_cast<int>(size), monitor.count(90),
                        {check::input("readings, all over the limit", size)});
  });
}

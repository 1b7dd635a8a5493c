#include "check/check.hpp"

#include <pitfalls/pinned_buffer.hpp>
#include <pitfalls/stream.hpp>

#include "check/runtime/gate.hpp"
#include "early_read.hpp"

namespace {

constexpr const char* read_too_soon = "the count was read before its copy had arrived";

// Some readings, and all that it takes to count them.
struct Monitor {
  explicit Monitor(const std::vector<float>& values) : temperatures(values), readings(values) {}

  int count(float limit) const {
    return count_over(readings.data(), static_cast<int>(readings.size()), limit,
                      {device_count.data(), host_count.data()}, stream.get());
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

TEST_CASE("one counter serves many calls, at many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    const Monitor monitor(check::random_integers<float>(size, 0, 20));
    for (const float limit : {-1.0F, 20.0F, 10.0F, 3.0F}) {
      const int before = *monitor.host_count.data();
      const int count = monitor.count(limit);
      monitor.expect_count(count, limit, check::cause_if(count == before, read_too_soon));
    }
  }
}

TEST_CASE("the work runs on the GPU") {
  const Monitor monitor(check::random_reals(check::large_size(200'000), 0, 100));
  int count = 0;
  check::expect_work_on_gpu([&] { count = monitor.count(90); });
  monitor.expect_count(count, 90, check::cause_if(count == 0, read_too_soon));
}

#include "check/check.hpp"

#include <cuda_runtime.h>

#include <chrono>

#include "check/runtime/gate.hpp"
#include "check/runtime/status.hpp"
#include "this_capture.hpp"

namespace {

using Samples = std::vector<float>;
using DeviceSamples = check::DeviceArray<float>;

constexpr const char* read_from_host =
    "the kernel reads the gain from the Amplifier, which is in host memory";

Samples random_samples(std::size_t count) {
  return check::random_reals(count, 0.5, 1.0);
}

float random_gain() {
  return static_cast<float>(check::random_real(3.0, 9.0));
}

void apply(const Amplifier& amplifier, const DeviceSamples& samples) {
  amplifier.apply(samples.data(), static_cast<int>(samples.size()));
}

Samples amplified(Samples samples, float gain) {
  for (float& sample : samples) {
    sample *= gain;
  }
  return samples;
}

void expect_amplified(const Samples& samples, float gain, const DeviceSamples& result) {
  const cudaError_t status = cudaStreamSynchronize(nullptr);
  check::expect(status == cudaSuccess,
                fmt::format("The kernel was stopped with {}.", cudaGetErrorName(status)),
                {check::cause(read_from_host)});
  const Samples expected = amplified(samples, gain);
  const Samples actual = result.read();
  const bool is_silent = std::all_of(actual.begin(), actual.end(), [](float x) { return x == 0; });
  check::expect_near(
      expected, actual, 1e-6,
      {check::input("sample", samples), check::input("gain", gain),
       check::cause_if(is_silent, read_from_host),
       check::cause_if(!actual.empty() && actual.front() != expected.front(),
                       "the gain is not the one that this amplifier had at the call")});
}

void expect_gain(const Samples& samples, float gain) {
  const DeviceSamples on_device(samples);
  const Amplifier amplifier(gain);
  apply(amplifier, on_device);
  expect_amplified(samples, gain, on_device);
}

// The GPU gets to the work only after `queue_work` has returned.
void expect_only_queued(const std::function<void()>& queue_work) {
  check::Gate gate(nullptr, std::chrono::seconds(check::under_sanitizer() ? 0 : 2));
  gate.close();
  queue_work();
  check::expect(gate.opened_ns() == 0, "apply() waited for the GPU. It must only queue the work.");
}

// For calls after the first. Only on the simulator: a GPU may wait while it loads a kernel that the
// code keeps for such inputs.
void expect_gain_without_a_wait(const Samples& samples, float gain) {
  if (!check::on_simulator()) {
    expect_gain(samples, gain);
    return;
  }
  const DeviceSamples on_device(samples);
  const check::SimulatorDecides decides;
  expect_only_queued([&] { apply(Amplifier(gain), on_device); });
  expect_amplified(samples, gain, on_device);
}

}  // namespace

TEST_CASE("the example") {
  const Samples samples = {1, 2, 3};
  expect_gain(samples, 2);

  // A GPU that can read host memory does not crash, so the gain is 0 by the time that it looks.
  const DeviceSamples on_device(samples);
  Amplifier amplifier(2);
  expect_only_queued([&] {
    apply(amplifier, on_device);
    amplifier.set_gain(0);
  });
  expect_amplified(samples, 2, on_device);
}

TEST_CASE("random gains and many sizes") {
  for (const std::size_t count : check::edge_sizes) {
    expect_gain(random_samples(count), random_gain());
  }
}

// Arrays that are made in a row lie at each alignment in turn.
TEST_CASE("a few samples, at any address") {
  for (const std::size_t count : {1, 2, 3, 5}) {
    for (int turn = 0; turn < 8; ++turn) {
      expect_gain(random_samples(count), random_gain());
    }
  }
}

TEST_CASE("samples and gains of any value") {
  for (const float gain : {0.0F, 1.0F, -1.0F, 0.3F, -1e-9F, 1e15F}) {
    expect_gain_without_a_wait(check::any_values(300, -1e20F, 1e20F), gain);
  }
}

TEST_CASE("each call uses the gain of its time") {
  const Samples samples = random_samples(check::large_size(20'000));
  expect_gain(samples, 7);  // a first launch may wait for the device
  const DeviceSamples first(samples);
  const DeviceSamples second(samples);
  expect_only_queued([&] {
    Amplifier amplifier(3);
    apply(amplifier, first);
    amplifier.set_gain(5);
    apply(amplifier, second);
    apply(Amplifier(2), second);
  });
  expect_amplified(samples, 3, first);
  expect_amplified(amplified(samples, 5), 2, second);
}

// No gate, as a full queue makes any launch wait. The simulator holds the work back by itself.
TEST_CASE("many calls in a row, each with its own gain") {
  const Samples gains = check::random_reals(check::under_sanitizer() ? 10 : 1030, 3.0, 9.0);
  const DeviceSamples ones(Samples(gains.size(), 1.0F));
  for (std::size_t i = 0; i < gains.size(); ++i) {
    Amplifier(gains[i]).apply(ones.data() + i, 1);
  }
  check::expect_near(gains, ones.read(), 1e-6,
                     {check::cause("a later call overwrote a gain that had not been used yet")});
}

TEST_CASE("the work takes its turn on the default stream") {
  if (check::under_sanitizer()) {
    return;
  }
  const Samples samples = random_samples(1000);
  const DeviceSamples source(samples);
  const DeviceSamples on_device(samples);
  const Amplifier amplifier(2);
  apply(amplifier, on_device);  // a first launch may wait for the device
  // Twice, as a GPU has few hardware queues, and another stream may happen to share this one's.
  for (int round = 0; round < 2; ++round) {
    check::Gate gate(nullptr, check::gate_delay(std::chrono::milliseconds(100)));
    gate.close();
    check::require_success(cudaMemcpyAsync(
        on_device.data(), source.data(), samples.size() * sizeof(float), cudaMemcpyDeviceToDevice));
    apply(amplifier, on_device);
    check::expect_near(
        amplified(samples, 2), on_device.read(), 1e-6,
        {check::cause(
            "the kernel keeps no order with the default stream, where a copy writes the samples")});
  }
}

TEST_CASE("the work runs on the GPU") {
  const DeviceSamples samples(random_samples(check::large_size(50'000)));
  const Amplifier amplifier(2);
  check::expect_work_on_gpu([&] { apply(amplifier, samples); });
}

TEST_CASE("millions of samples") {
  check::past_the_caps(4 * sizeof(float), [](std::size_t size) {
    expect_gain_without_a_wait(check::patterned(size, random_samples(1009)), random_gain());
  });
}

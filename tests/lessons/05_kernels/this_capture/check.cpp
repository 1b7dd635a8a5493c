#include "check/check.hpp"

#include <cuda_runtime.h>

#include <chrono>

#include "check/runtime/gate.hpp"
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

void expect_amplified(const Samples& samples, float gain, const DeviceSamples& result) {
  const cudaError_t status = cudaDeviceSynchronize();
  check::expect(status == cudaSuccess,
                fmt::format("The kernel was stopped with {}.", cudaGetErrorName(status)),
                {check::cause(read_from_host)});
  Samples expected = samples;
  for (float& sample : expected) {
    sample *= gain;
  }
  const Samples actual = result.read();
  check::expect_near(
      expected, actual, 1e-6,
      {check::input("sample", samples), check::input("gain", gain),
       check::cause_if(actual == Samples(samples.size(), 0.0F), read_from_host),
       check::cause_if(!actual.empty() && actual.front() != expected.front(),
                       "the gain is not the one that this amplifier had at the call")});
}

void expect_random_samples(std::size_t count) {
  const Samples samples = random_samples(count);
  const float gain = random_gain();
  const DeviceSamples on_device(samples);
  const Amplifier amplifier(gain);
  apply(amplifier, on_device);
  expect_amplified(samples, gain, on_device);
}

}  // namespace

TEST_CASE("the example") {
  const Samples samples = {1, 2, 3};
  const DeviceSamples on_device(samples);
  Amplifier amplifier(2);
  apply(amplifier, on_device);
  expect_amplified(samples, 2, on_device);
  if (check::under_sanitizer()) {
    return;
  }

  // A GPU that can read host memory does not crash, so the gain is 0 by the time that it looks.
  check::upload(on_device.data(), samples);
  bool waited = false;
  {
    check::Gate gate(nullptr, std::chrono::seconds(2));
    gate.close();
    apply(amplifier, on_device);
    waited = gate.opened_ns() != 0;
    amplifier.set_gain(0);
  }
  expect_amplified(samples, 2, on_device);
  check::expect(!waited, "apply() waited for the GPU. It must only queue the work.");
}

TEST_CASE("random gains and many sizes") {
  for (const std::size_t count : check::edge_sizes) {
    expect_random_samples(count);
  }
  expect_random_samples(check::large_size(500'000));
}

TEST_CASE("each call uses the gain of its time") {
  const Samples samples = random_samples(33);
  const DeviceSamples first(samples);
  const DeviceSamples second(samples);
  Amplifier amplifier(3);
  apply(amplifier, first);
  amplifier.set_gain(5);
  apply(amplifier, second);
  expect_amplified(samples, 3, first);
  expect_amplified(samples, 5, second);
}

TEST_CASE("the work runs on the GPU") {
  const DeviceSamples samples(random_samples(check::large_size(100'000)));
  const Amplifier amplifier(2);
  check::expect_work_on_gpu([&] { apply(amplifier, samples); });
}

#include <chrono>
#include <iomanip>
#include <iostream>
#include <pitfalls/device_buffer.hpp>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>
#include <pitfalls/stream.hpp>
#include <vector>

#include "timing_the_launch.hpp"

int main() {
  constexpr int size = 1000;
  const DeviceBuffer<float> populations(std::vector<float>(size, 0.1F));
  const Stream stream;
  cuda_check(cudaDeviceSynchronize());

  // The first launch also loads the kernel, so it is not timed.
  queue_simulation(populations.data(), size, 1, stream.get());
  cuda_check(cudaDeviceSynchronize());

  const auto start = std::chrono::steady_clock::now();
  double total = 0;
  constexpr int fewest = sized_for_device(100'000);
  for (const int steps : {fewest, 10 * fewest, 100 * fewest}) {
    const double time = milliseconds_for(
        [&] { queue_simulation(populations.data(), size, steps, stream.get()); }, stream.get());
    std::cout << std::setw(8) << steps << " steps: " << describe_time(time, stream.get()) << '\n';
    total += time;
  }
  cuda_check(cudaDeviceSynchronize());

  if (times_are_real) {
    const std::chrono::duration<double, std::milli> run = std::chrono::steady_clock::now() - start;
    std::cout << "The whole run took " << describe_time(run.count(), stream.get())
              << ".\nThe three times account for " << (total < run.count() / 10 ? "less" : "more")
              << " than a tenth of it.\n";
  }
}

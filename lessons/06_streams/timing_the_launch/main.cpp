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

  constexpr int fewest = sized_for_device(100'000);
  for (const int steps : {fewest, 10 * fewest, 100 * fewest}) {
    const double time = milliseconds_for(
        [&] { queue_simulation(populations.data(), size, steps, stream.get()); }, stream.get());
    std::cout << std::setw(8) << steps << " steps: " << describe_time(time, stream.get()) << '\n';
  }
  cuda_check(cudaDeviceSynchronize());
}

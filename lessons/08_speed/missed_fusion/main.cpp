#include <thrust/device_vector.h>

#include <iostream>
#include <pitfalls/device_buffer.hpp>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>

#include "missed_fusion.hpp"

int main() {
  const thrust::device_vector<double> sizes(sized_for_device(64'000'000), 10.5);
  const double* device_sizes = thrust::raw_pointer_cast(sizes.data());
  const auto measure = [&] { return squared_error(device_sizes, sizes.size(), 10); };

  std::cout << sizes.size() << " parts of size 10.5, with a target of 10, have a squared error of "
            << measure() << ".\n";
  // Thrust's scratch memory is cheap to get only while some other small allocation is held.
  const DeviceBuffer<char> held(1);
  std::cout << (times_are_real ? describe_speed(measure, sizes.size() * sizeof(double))
                               : describe_cost(measure))
            << '\n';
}

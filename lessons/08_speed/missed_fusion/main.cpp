#include <thrust/device_vector.h>

#include <iostream>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>
#include <string>

#include "missed_fusion.hpp"

int main() {
  const thrust::device_vector<double> sizes(sized_for_device(8'000'000), 10.5);
  const double* device_sizes = thrust::raw_pointer_cast(sizes.data());
  squared_error(device_sizes, sizes.size(), 10);  // to warm up

  double error = 0;
  const std::string cost =
      describe_cost([&] { error = squared_error(device_sizes, sizes.size(), 10); });

  std::cout << sizes.size() << " parts of size 10.5, with a target of 10, have a squared error of "
            << error << ".\n"
            << cost << '\n';
}

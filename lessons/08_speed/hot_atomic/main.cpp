#include <iostream>
#include <pitfalls/device_buffer.hpp>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>
#include <vector>

#include "hot_atomic.hpp"

int main() {
  constexpr std::size_t count = sized_for_device(32'000'000);  // more than fits in a GPU's cache
  const DeviceBuffer<double> cells(std::vector<double>(count, 0.5));
  const DeviceBuffer<double> total(1);
  const auto add_up = [&] { total_rainfall(cells.data(), count, total.data()); };

  add_up();
  std::cout << count << " cells of 0.5 add up to " << total.to_host().front() << ".\n";
  std::cout << describe_speed(add_up, count * sizeof(double)) << '\n';
}

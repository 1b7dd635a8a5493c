#include <iostream>
#include <pitfalls/device_buffer.hpp>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>
#include <vector>

#include "uncoalesced.hpp"

int main() {
  constexpr unsigned rows = sized_for_device(1'000'000);  // more than fits in a GPU's cache
  constexpr unsigned columns = 64;
  const DeviceBuffer<float> table(std::vector<float>(std::size_t{rows} * columns, 3));
  const DeviceBuffer<float> factors(std::vector<float>(columns, 2));
  const auto scale = [&] { scale_columns(table.data(), rows, columns, factors.data()); };

  scale();
  std::cout << "3 times 2 is " << table.to_host().back() << ".\n";

  const std::size_t bytes = 2 * table.size() * sizeof(float);  // read, and written
  std::cout << "The table has " << rows << " rows of " << columns << ".\n"
            << describe_speed(scale, bytes) << '\n';
}

#include <cmath>
#include <iostream>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>
#include <vector>

#include "vector_layout.hpp"

double free_device_bytes() {
  std::size_t free_bytes = 0;
  std::size_t total_bytes = 0;
  cuda_check(cudaMemGetInfo(&free_bytes, &total_bytes));
  return static_cast<double>(free_bytes);
}

int main() {
  constexpr std::size_t count = sized_for_device(8'000'000);  // more than fits in a GPU's cache
  const std::vector<Vec3> vectors(count, {1, 2, 3});
  const double free_before = free_device_bytes();
  Normals normals(vectors);
  const double bytes_each = (free_before - free_device_bytes()) / count;

  normals.normalize();
  const Vec3 v = normals.to_host().back();
  std::cout << "(1, 2, 3) became (" << v.x << ", " << v.y << ", " << v.z << ").\n"
            << count << " vectors take the device memory of "
            << std::round(bytes_each / sizeof(double)) << " doubles each.\n";

  const std::size_t bytes = 2 * count * sizeof(Vec3);  // read, and written
  std::cout << describe_speed([&] { normals.normalize(); }, bytes) << '\n';
}

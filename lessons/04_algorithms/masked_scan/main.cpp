#include <thrust/copy.h>
#include <thrust/device_vector.h>

#include <algorithm>
#include <iostream>
#include <pitfalls/device_size.hpp>
#include <vector>

#include "masked_scan.hpp"

namespace {

std::vector<int> scanned(std::vector<int> items) {
  thrust::device_vector<int> device_items = items;
  masked_scan(thrust::raw_pointer_cast(device_items.data()), device_items.size());
  thrust::copy(device_items.begin(), device_items.end(), items.begin());
  return items;
}

}  // namespace

int main() {
  std::cout << "0 2 0 3 0 1 becomes";
  for (const int item : scanned({0, 2, 0, 3, 0, 1})) {
    std::cout << ' ' << item;
  }

  constexpr int zeros = sized_for_device(16'000'000);
  std::vector<int> items(1 + zeros, 0);
  items.front() = 2;
  items = scanned(items);
  std::cout << "\nOf " << zeros << " zeros after a 2, " << std::count(items.begin(), items.end(), 0)
            << " are still zero.\n";
}

#include <chrono>
#include <iostream>
#include <pitfalls/device_size.hpp>
#include <vector>

#include "allocation_in_loop.hpp"

int main() {
  std::vector<float> rod(sized_for_device(1'000'000), 20);
  rod.front() = 1000;
  spread_heat(rod, 1);  // to warm up

  const auto start = std::chrono::steady_clock::now();
  spread_heat(rod, 100);
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;

  std::cout << "The hot end has cooled from 1000 to " << rod.front() << " degrees.\n"
            << "100 steps took " << time.count() << " ms.\n";
}

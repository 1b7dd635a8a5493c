#include <iostream>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>
#include <vector>

#include "allocation_in_loop.hpp"

int main() {
  constexpr int steps = 100;
  std::vector<float> rod(sized_for_device(1'000'000), 20);
  rod.front() = 1000;

  spread_heat(rod, 1);
  std::cout << "In one step the hot end has cooled from 1000 to " << rod.front() << " degrees.\n";

  const auto take_steps = [&](int count) { spread_heat(rod, count); };
  std::cout << "Now for " << steps << " more.\n"
            << describe_steps(take_steps, steps, rod.size() * sizeof(float)) << '\n';
}

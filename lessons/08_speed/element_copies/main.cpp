#include <iostream>
#include <numeric>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>
#include <string>
#include <vector>

#include "element_copies.hpp"

int main() {
  std::vector<int> prices(sized_for_device(10'000));
  std::iota(prices.begin(), prices.end(), 100);
  PriceTable table;

  const std::string cost =
      describe_uploads([&] { table.load(prices); }, prices.size() * sizeof(int));

  std::cout << "The table has loaded " << table.size() << " prices.\n" << cost << '\n';
}

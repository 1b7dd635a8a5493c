#include <simulator/contents.hpp>

#include "sim/core/device.hpp"
#include "sim/core/memory.hpp"

namespace pitfalls_sim {

std::vector<Contents> device_contents() {
  const std::lock_guard lock(device_mutex());
  std::vector<Contents> all;
  for (const Region* region : memory::live_regions()) {
    all.push_back({bytes_at(region->begin), region->size, region->is_open_to_host()});
  }
  return all;
}

}  // namespace pitfalls_sim

#include "sim/core/shared_memory.hpp"

#include <simulator/control.hpp>
#include <simulator/variables.hpp>

#include <cstring>

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/core/memory.hpp"

namespace pitfalls_sim {
namespace {

struct SharedVariables {
  std::vector<Variable> declared;
};

const Variable* shared_variable_near(Address address) {
  for (const Variable& variable : lasting<SharedVariables>().declared) {
    if (address + shared_margin - address_of(variable.address) <
        variable.size + 2 * shared_margin) {
      return &variable;
    }
  }
  return nullptr;
}

}  // namespace

bool declare_shared(const Variable& variable) {
  lasting<SharedVariables>().declared.push_back(variable);
  return true;
}

Region* SharedMemory::region_near(Address address) {
  const Variable* variable = shared_variable_near(address);
  if (variable == nullptr) {
    return nullptr;
  }
  for (const std::unique_ptr<Region>& region : regions_) {
    if (region->begin == address_of(variable->address)) {
      return region.get();
    }
  }
  const bool is_dynamic = variable->name == nullptr;
  Region& region = *regions_.emplace_back(std::make_unique<Region>());
  region.begin = address_of(variable->address);
  region.size = is_dynamic ? dynamic_bytes_ : variable->size;
  region.space = Space::shared;
  region.origin = Origin::variable;
  region.serial = memory::next_serial();
  region.name = is_dynamic ? "" : variable->name;
  region.element_size = variable->element_size;
  region.fill = std::byte{poison};
  std::memset(bytes_at(region.begin), poison, region.size);
  return &region;
}

void SharedMemory::reuse() {
  set_aside_.clear();
  for (const std::unique_ptr<Region>& region : regions_) {
    std::memset(bytes_at(region->begin), poison, region->size);
    announce(SharedMemoryReused{*region});
  }
}

void SharedMemory::set_aside() {
  for (const std::unique_ptr<Region>& region : regions_) {
    set_aside_.insert(set_aside_.end(), bytes_at(region->begin), bytes_at(region->end()));
  }
}

void SharedMemory::bring_back() {
  std::size_t offset = 0;
  for (const std::unique_ptr<Region>& region : regions_) {
    std::memcpy(bytes_at(region->begin), set_aside_.data() + offset, region->size);
    offset += region->size;
  }
  set_aside_.clear();
}

}  // namespace pitfalls_sim

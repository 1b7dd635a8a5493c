// __device__, __constant__ and __managed__ variables become regions where they lie.
#include <simulator/variables.hpp>

#include "sim/core/device.hpp"
#include "sim/core/memory.hpp"
#include "sim/core/thread.hpp"

namespace pitfalls_sim {

bool declare_symbol(const Variable& variable, SymbolSpace space) {
  const InSimulator inside;  // for a static variable of a device function
  const std::scoped_lock lock(device_mutex());
  // Each file that includes an inline variable declares it.
  if (memory::region_at(address_of(variable.address)) == nullptr) {
    Region& region = memory::adopt(space == SymbolSpace::device     ? Space::device
                                   : space == SymbolSpace::constant ? Space::constant
                                                                    : Space::managed,
                                   Origin::variable, const_cast<const void*>(variable.address),
                                   variable.size, {});
    region.name = variable.name;
    region.element_size = variable.element_size;
  }
  return true;
}

}  // namespace pitfalls_sim

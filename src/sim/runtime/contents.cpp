#include <link.h>

#include <simulator/contents.hpp>

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/core/memory.hpp"

namespace pitfalls_sim {
namespace {

Contents contents_of(const Region& region) {
  return {bytes_at(region.begin), region.size, region.is_open_to_host()};
}

// Each lies above the one before, so all are below a new one. Returns the bytes that it found.
std::size_t list_allocations(std::vector<Contents>& all) {
  Region* newest = memory::allocate(Space::device, Origin::scratch, 1, {});
  if (newest == nullptr) {
    return 0;
  }
  Address address = newest->begin;
  memory::release(*newest, {});
  std::size_t found = 0;
  for (; found < memory::bytes_in_use() && memory::is_in_arena(address);
       address -= memory::margin) {
    const Region* region = memory::region_at(address);
    if (region != nullptr && !region->is_freed) {
      all.push_back(contents_of(*region));
      found += region->size;
      address = region->begin;
    }
  }
  return found;
}

// For dl_iterate_phdr, which starts with the program itself.
int list_variables(dl_phdr_info* program, std::size_t /*size*/, void* all) {
  constexpr std::size_t smallest = 64;
  for (int i = 0; i < program->dlpi_phnum; ++i) {
    const auto& segment = program->dlpi_phdr[i];
    if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) == 0) {
      continue;
    }
    const Address begin = program->dlpi_addr + segment.p_vaddr;
    for (Address address = begin; address < begin + segment.p_memsz;) {
      const Region* region =
          memory::variables.holds(address) ? memory::region_at(address) : nullptr;
      if (region != nullptr) {
        static_cast<std::vector<Contents>*>(all)->push_back(contents_of(*region));
      }
      address = region != nullptr ? region->end() : address + smallest;
    }
  }
  return 1;
}

}  // namespace

std::optional<std::vector<Contents>> device_contents() {
  const std::lock_guard lock(device_mutex());
  std::size_t held = 0;
  for (const Holding& holding : checker<LeakChecker>().holdings()) {
    held += holding.bytes;
  }
  std::vector<Contents> all;
  if (list_allocations(all) != held) {
    return std::nullopt;
  }
  dl_iterate_phdr(list_variables, &all);
  return all;
}

}  // namespace pitfalls_sim

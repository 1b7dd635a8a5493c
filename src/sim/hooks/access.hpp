// What every hook on a load or a store comes down to.
#pragma once

#include <cstddef>

#include "sim/checkers/checkers.hpp"
#include "sim/core/algorithm.hpp"
#include "sim/core/grid.hpp"
#include "sim/core/memory.hpp"
#include "sim/core/routes.hpp"

/// Ahead of a function that the compiler or the linker calls from the program's code.
#define PITFALLS_SIM_HOOK extern "C" __attribute__((visibility("default")))

/// In a hook: the instruction of the program that it returns to.
#define PITFALLS_SIM_CALLER __builtin_return_address(0)

namespace pitfalls_sim {

void before_host_access(const void* code, Address address, std::size_t size, Action action);

/// For a store that others should go before, or that may have to be undone.
void before_delicate_store(Thread& thread, Route route, Address address, std::size_t size);

/// Returns the region, if it is a watched one.
__attribute__((always_inline)) inline Region* before_thread_access(Thread& thread, const void* code,
                                                                   Address address,
                                                                   std::size_t size,
                                                                   Action action) {
  const Route& route = routes.of(code, address, size, action);
  Region* region = route.region;
  if (region != nullptr) {
    Site& site = *route.site;
    if (writes(action) && (site.is_contended || Grid::running().rehearsal().keeps_stores())) {
      before_delicate_store(thread, route, address, size);
    }
    announce(ThreadAccessed{thread, site, *region, address - region->begin, size, action});
  }
  return region;
}

/// The same, compiled once for all the sizes and actions that are not worth a copy of their own.
Region* before_any_thread_access(Thread& thread, const void* code, Address address,
                                 std::size_t size, Action action);

__attribute__((always_inline)) inline void before_access_outside_kernel(const void* code,
                                                                        Address address,
                                                                        std::size_t size,
                                                                        Action action) {
  if (!memory::may_be_watched(address)) {
    return;
  }
  if (algorithm::is_running()) {
    algorithm::note_access(address, size, writes(action));
  } else {
    before_host_access(code, address, size, action);
  }
}

/// Call just before any access of the program's, in a kernel or not.
void before_access(const void* code, const volatile void* pointer, std::size_t size, Action action);

}  // namespace pitfalls_sim

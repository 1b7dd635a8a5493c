// Making and releasing allocations, for the calls that do it at once and those in stream order.
#pragma once

#include <cstddef>

#include "sim/core/region.hpp"

namespace pitfalls_sim::runtime {

/// Refuses if there is no room. `bytes` is not 0.
Region& allocate(Space space, Origin origin, std::size_t bytes);

/// The live allocation that starts at the pointer. Refuses anything else.
Region& allocation_at(const void* pointer);

[[noreturn]] void refuse_second_free(const Region& region);

void release(Region& region, const Trail& where);

/// The live region that holds the pointer, or null.
Region* live_region_at(const void* pointer);

}  // namespace pitfalls_sim::runtime

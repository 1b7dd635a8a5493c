// The simulated device's memory, and the map from an address to its region.
#pragma once

#include <cstddef>
#include <string>

#include "sim/core/region.hpp"

namespace pitfalls_sim::memory {

/// The size of the device's memory. Pinned and managed memory count against it too.
inline constexpr std::size_t capacity = std::size_t{16} << 30U;

/// Poisoned memory, far from any other allocation; null if there is no room. `size` is not 0.
Region* allocate(Space space, Origin origin, std::size_t size, const Trail& where);

/// Watches memory that the program already has: a variable, or a registered range.
Region& adopt(Space space, Origin origin, const void* begin, std::size_t size, const Trail& where);

/// Ends a region. An allocation is remembered as freed for a good while, and then destroyed, so
/// work that is queued keeps addresses and never a Region.
void release(Region& region, const Trail& where);

/// Releases everything but variables.
void release_all(const Trail& where);

/// The region, live or freed, that holds the address; else null.
Region* region_at(Address address);

/// The same, or else the region in whose margin the address lies.
Region* region_near(Address address);

/// The bytes of live allocations.
std::size_t bytes_in_use();

/// Whether the address is in the range from which allocations come, so is no ordinary memory.
bool is_in_arena(Address address);

/// Whether the address is in the code or static variables of the program or one of its libraries.
bool is_static_storage(Address address);

/// To be told of bytes that go from the host to the device, in which it looks for pointers to the
/// host's static variables. Those that it is not told of pass for the device's own.
void note_handed_over(const void* bytes, std::size_t size);

}  // namespace pitfalls_sim::memory

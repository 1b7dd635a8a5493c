// What a library's algorithm touches while it runs on the host's threads.
#pragma once

#include <atomic>
#include <cstddef>

#include "sim/core/region.hpp"

namespace pitfalls_sim::algorithm {

/// From here on, the host's accesses to watched memory are the algorithm's. Its threads take the
/// device's mutex now and then, so the caller must let go of that until end().
void begin();

/// Announces a RangeAccessed for what was read of each region, and one for what was written.
void end();

inline std::atomic<bool> running = false;

inline bool is_running() {
  return running.load(std::memory_order_relaxed);
}

/// For the hooks, from any thread.
void note_access(Address address, std::size_t size, bool is_write);

}  // namespace pitfalls_sim::algorithm

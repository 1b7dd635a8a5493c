// The device's default pool, from which memory is allocated in stream order. The pool is only
// bookkeeping: each allocation has addresses of its own, so that a late use of it shows.
#pragma once

#include "sim/core/region.hpp"

namespace pitfalls_sim::runtime {

/// The program has given up the region, though it may be released later. Refuses a second time.
void return_to_pool(const Region& region);

/// Runs the queued calls of cudaFreeAsync, whose memory a real pool would use again. Returns
/// whether there were any.
bool run_queued_frees();

/// Gives back what the pool holds beyond its threshold, as happens whenever the host waits.
void trim_pool();

void reset_pool();

}  // namespace pitfalls_sim::runtime

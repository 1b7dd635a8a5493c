/// @file
/// Thrust's algorithms are no kernels here, so this is how a harness tells that they did some work.
#pragma once

#include <atomic>
#include <cstdint>

namespace pitfalls_sim::thrust_glue {

/// How many algorithms have run on the device, apart from those that only construct or copy.
inline std::atomic<std::uint64_t> algorithms_run{0};

}  // namespace pitfalls_sim::thrust_glue

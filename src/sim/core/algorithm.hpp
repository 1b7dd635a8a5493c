// The kernels that run a library's algorithms.
#pragma once

#include <simulator/algorithm.hpp>

#include <cstddef>

#include "sim/core/launch.hpp"

namespace pitfalls_sim::algorithm {

/// A launch with a thread for each index below `count`, which is at least 1.
Launch for_each_index(const AlgorithmCall& call, const AlgorithmCode& code, std::ptrdiff_t count);

/// A launch of one thread, which ends by copying the arguments back to where `code` has them.
Launch as_one_thread(const AlgorithmCall& call, const AlgorithmCode& code);

}  // namespace pitfalls_sim::algorithm

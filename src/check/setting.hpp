/// @file
/// Where and how this run of a check takes place.
#pragma once

#include <cstdint>

namespace check {

/// The seed of this run: `PITFALLS_SEED`, or 1.
std::uint64_t seed();

/// For main(): moves to the next seed, if `PITFALLS_SEED_COUNT` asks for more than have run.
/// Starting CUDA takes longer than most checks do, so repeats share a process.
bool advance_seed();

inline constexpr std::uint64_t default_memory_limit_mb = 2048;

/// The run's limits: `PITFALLS_MEMORY_LIMIT` and `PITFALLS_TIME_LIMIT`, or the command's defaults.
std::uint64_t memory_limit_mb();
/// @copydoc memory_limit_mb
std::uint64_t time_limit_seconds();

/// Whether the code under test runs on a GPU.
bool on_gpu();

/// Whether it runs on the CUDA simulator, where a large input takes long and time means nothing.
bool on_simulator();

/// Whether compute-sanitizer is watching. Everything is then far slower and there is no record,
/// so a case about time or gates should return at once: the plain run has judged it.
bool under_sanitizer();

}  // namespace check

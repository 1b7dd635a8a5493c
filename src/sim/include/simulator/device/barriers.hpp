/// @file
/// Barriers, fences, and the other calls with which a thread waits or stops.
#pragma once

#include "../thread.hpp"

PITFALLS_SIM_INLINE void __syncthreads(int barrier) {
  pitfalls_sim::wait_for_block(barrier);
}

PITFALLS_SIM_INLINE int __syncthreads_count(int barrier, int predicate) {
  return static_cast<int>(pitfalls_sim::wait_for_block(barrier, predicate != 0).in_favour);
}

PITFALLS_SIM_INLINE int __syncthreads_and(int barrier, int predicate) {
  return pitfalls_sim::wait_for_block(barrier, predicate == 0).in_favour == 0 ? 1 : 0;
}

PITFALLS_SIM_INLINE int __syncthreads_or(int barrier, int predicate) {
  return pitfalls_sim::wait_for_block(barrier, predicate != 0).in_favour != 0 ? 1 : 0;
}

// Each barrier of the source gets a number, as the compiler may copy or merge the calls. A macro
// is not expanded within itself, so these call the functions above.
#define __syncthreads() __syncthreads(__COUNTER__)
#define __syncthreads_count(...) __syncthreads_count(__COUNTER__, __VA_ARGS__)
#define __syncthreads_and(...) __syncthreads_and(__COUNTER__, __VA_ARGS__)
#define __syncthreads_or(...) __syncthreads_or(__COUNTER__, __VA_ARGS__)

PITFALLS_SIM_INLINE void __syncwarp(unsigned mask = 0xFFFFFFFF) {
  pitfalls_sim::wait_for_lanes(mask);
}

PITFALLS_SIM_INLINE void __threadfence() {
  pitfalls_sim::fence();
}

PITFALLS_SIM_INLINE void __threadfence_block() {
  pitfalls_sim::fence();
}

PITFALLS_SIM_INLINE void __threadfence_system() {
  pitfalls_sim::fence();
}

PITFALLS_SIM_INLINE void __nanosleep(unsigned /*nanoseconds*/) {
  pitfalls_sim::give_way();
}

PITFALLS_SIM_INLINE long long clock64() {
  return static_cast<long long>(pitfalls_sim::clock_ticks());
}

[[noreturn]] PITFALLS_SIM_INLINE void __trap() {
  pitfalls_sim::trap();
}

/// @file
/// Votes, matches and reductions: what the lanes of a warp work out together.
#pragma once

#include "bits.hpp"
#include "operations.hpp"

/// The argument is not CUDA's: it tells the simulator which call this is.
PITFALLS_SIM_INLINE unsigned __activemask(int line = __builtin_LINE()) {
  return pitfalls_sim::converged_lanes(line);
}

PITFALLS_SIM_INLINE unsigned __ballot_sync(unsigned mask, int predicate) {
  const pitfalls_sim::Match match = pitfalls_sim::match_bits(mask, predicate != 0 ? 1 : 0);
  return predicate != 0 ? match.equal : match.arrived & ~match.equal;
}

PITFALLS_SIM_INLINE int __any_sync(unsigned mask, int predicate) {
  return __ballot_sync(mask, predicate) != 0 ? 1 : 0;
}

PITFALLS_SIM_INLINE int __all_sync(unsigned mask, int predicate) {
  return __ballot_sync(mask, predicate == 0 ? 1 : 0) == 0 ? 1 : 0;
}

PITFALLS_SIM_INLINE int __uni_sync(unsigned mask, int predicate) {
  const pitfalls_sim::Match match = pitfalls_sim::match_bits(mask, predicate != 0 ? 1 : 0);
  return match.equal == match.arrived ? 1 : 0;
}

#define PITFALLS_SIM_MATCHES(T)                                                           \
  PITFALLS_SIM_INLINE unsigned __match_any_sync(unsigned mask, T value) {                 \
    return pitfalls_sim::match_bits(mask, pitfalls_sim::to_bits(value)).equal;            \
  }                                                                                       \
  PITFALLS_SIM_INLINE unsigned __match_all_sync(unsigned mask, T value, int* all_equal) { \
    const pitfalls_sim::Match match =                                                     \
        pitfalls_sim::match_bits(mask, pitfalls_sim::to_bits(value));                     \
    *all_equal = match.equal == match.arrived ? 1 : 0;                                    \
    return match.equal == match.arrived ? match.arrived : 0;                              \
  }

PITFALLS_SIM_MATCHES(int)
PITFALLS_SIM_MATCHES(unsigned)
PITFALLS_SIM_MATCHES(long)
PITFALLS_SIM_MATCHES(unsigned long)
PITFALLS_SIM_MATCHES(long long)
PITFALLS_SIM_MATCHES(unsigned long long)
PITFALLS_SIM_MATCHES(float)
PITFALLS_SIM_MATCHES(double)
#undef PITFALLS_SIM_MATCHES

namespace pitfalls_sim {

template <class T, T (*Operation)(T, T)>
PITFALLS_SIM_INLINE T reduce_lanes(unsigned mask, T value) {
  return from_bits<T>(reduce_bits(mask, to_bits(value), on_bits<T, Operation>));
}

}  // namespace pitfalls_sim

#define PITFALLS_SIM_REDUCTION(name, T, operation)                                          \
  PITFALLS_SIM_INLINE T name(unsigned mask, T value) {                                      \
    return pitfalls_sim::reduce_lanes<T, pitfalls_sim::operations::operation>(mask, value); \
  }

PITFALLS_SIM_REDUCTION(__reduce_add_sync, int, add)
PITFALLS_SIM_REDUCTION(__reduce_add_sync, unsigned, add)
PITFALLS_SIM_REDUCTION(__reduce_min_sync, int, minimum)
PITFALLS_SIM_REDUCTION(__reduce_min_sync, unsigned, minimum)
PITFALLS_SIM_REDUCTION(__reduce_max_sync, int, maximum)
PITFALLS_SIM_REDUCTION(__reduce_max_sync, unsigned, maximum)
PITFALLS_SIM_REDUCTION(__reduce_and_sync, unsigned, bit_and)
PITFALLS_SIM_REDUCTION(__reduce_or_sync, unsigned, bit_or)
PITFALLS_SIM_REDUCTION(__reduce_xor_sync, unsigned, bit_xor)
#undef PITFALLS_SIM_REDUCTION

/// @file
/// CUDA's global min and max. They are no templates, so they win over std's where both are seen.
#pragma once

#include <type_traits>

#include "../thread.hpp"

namespace pitfalls_sim {

// As on a GPU, a number is chosen over NaN, and -0 is less than +0.

template <class T>
PITFALLS_SIM_INLINE T lesser_of(T x, T y) {
  if constexpr (std::is_floating_point_v<T>) {
    return __builtin_isnan(x) || y < x || (y == x && __builtin_signbit(y)) ? y : x;
  } else {
    return y < x ? y : x;
  }
}

template <class T>
PITFALLS_SIM_INLINE T greater_of(T x, T y) {
  if constexpr (std::is_floating_point_v<T>) {
    return __builtin_isnan(x) || y > x || (y == x && __builtin_signbit(x)) ? y : x;
  } else {
    return y > x ? y : x;
  }
}

}  // namespace pitfalls_sim

#define PITFALLS_SIM_MIN_MAX(prefix, Result, Left, Right)                            \
  PITFALLS_SIM_INLINE Result prefix##min(Left x, Right y) {                          \
    return pitfalls_sim::lesser_of(static_cast<Result>(x), static_cast<Result>(y));  \
  }                                                                                  \
  PITFALLS_SIM_INLINE Result prefix##max(Left x, Right y) {                          \
    return pitfalls_sim::greater_of(static_cast<Result>(x), static_cast<Result>(y)); \
  }

/// Two types that may be mixed, and are then compared as the second.
#define PITFALLS_SIM_MIXED_MIN_MAX(Weak, Strong) \
  PITFALLS_SIM_MIN_MAX(, Weak, Weak, Weak)       \
  PITFALLS_SIM_MIN_MAX(, Strong, Weak, Strong)   \
  PITFALLS_SIM_MIN_MAX(, Strong, Strong, Weak)   \
  PITFALLS_SIM_MIN_MAX(, Strong, Strong, Strong)

PITFALLS_SIM_MIXED_MIN_MAX(int, unsigned)
PITFALLS_SIM_MIXED_MIN_MAX(long, unsigned long)
PITFALLS_SIM_MIXED_MIN_MAX(long long, unsigned long long)
PITFALLS_SIM_MIXED_MIN_MAX(float, double)
PITFALLS_SIM_MIN_MAX(u, unsigned, unsigned, unsigned)
PITFALLS_SIM_MIN_MAX(ll, long long, long long, long long)
PITFALLS_SIM_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)
#undef PITFALLS_SIM_MIXED_MIN_MAX
#undef PITFALLS_SIM_MIN_MAX

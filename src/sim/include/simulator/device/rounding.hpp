/// @file
/// The four ways to round, which the names of intrinsics end in.
#pragma once

#include <cfenv>
#include <limits>
#include <type_traits>

#include "bits.hpp"

/// Expands `define(suffix, rounding, ...)` once for each way to round.
#define PITFALLS_SIM_FOR_EACH_ROUNDING(define, ...)                 \
  define(_rn, pitfalls_sim::Rounding::to_nearest_even, __VA_ARGS__) \
      define(_rz, pitfalls_sim::Rounding::toward_zero, __VA_ARGS__) \
          define(_ru, pitfalls_sim::Rounding::up, __VA_ARGS__)      \
              define(_rd, pitfalls_sim::Rounding::down, __VA_ARGS__)

namespace pitfalls_sim {

enum class Rounding {
  to_nearest_even = FE_TONEAREST,
  toward_zero = FE_TOWARDZERO,
  up = FE_UPWARD,
  down = FE_DOWNWARD,
};

/// Has the processor round one operation in the given way. It is not watched, so that no other
/// thread runs meanwhile.
template <class Result, class... Operands>
__attribute__((noinline, no_sanitize("thread"))) Result rounded(Rounding rounding,
                                                                Result (*operation)(Operands...),
                                                                Operands... operands) {
  // A compiler that saw the operation would be free to move it out from between the two calls.
  Result (*const volatile hidden_operation)(Operands...) = operation;
  const int usual = std::fegetround();
  std::fesetround(static_cast<int>(rounding));
  const Result result = hidden_operation(operands...);
  std::fesetround(usual);
  return result;
}

inline double to_whole_number(double value, Rounding rounding) {
  switch (rounding) {
    case Rounding::toward_zero:
      return __builtin_trunc(value);
    case Rounding::up:
      return __builtin_ceil(value);
    case Rounding::down:
      return __builtin_floor(value);
    default:
      return __builtin_rint(value);
  }
}

/// Converts as a GPU does: what is out of range gives the nearest integer that there is, and NaN
/// gives zero, or only the top bit where either type has 64 bits.
template <class Integer, class Real>
Integer to_integer(Real value, Rounding rounding) {
  constexpr Integer lowest = std::numeric_limits<Integer>::lowest();
  constexpr Integer highest = std::numeric_limits<Integer>::max();
  if (__builtin_isnan(value)) {
    constexpr bool is_wide = sizeof(Integer) == 8 || sizeof(Real) == 8;
    return is_wide ? from_bits<Integer>(1ULL << (8 * sizeof(Integer) - 1)) : 0;
  }
  const double whole = to_whole_number(value, rounding);
  if (whole >= static_cast<double>(highest)) {
    return highest;
  }
  return whole <= static_cast<double>(lowest) ? lowest : static_cast<Integer>(whole);
}

template <class Real>
Real narrowed(long double value) {
  return static_cast<Real>(value);
}

template <class Real, class Number>
PITFALLS_SIM_INLINE Real to_real(Number value, Rounding rounding) {
  static_assert(std::numeric_limits<long double>::digits >= 64, "it has to hold any integer");
  return rounding == Rounding::to_nearest_even
             ? static_cast<Real>(value)
             : rounded(rounding, narrowed<Real>, static_cast<long double>(value));
}

}  // namespace pitfalls_sim

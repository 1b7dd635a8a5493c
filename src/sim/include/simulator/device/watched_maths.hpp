/// @file
/// The C library's maths that stores through a pointer. The simulator does not see the library's
/// stores, and would take such a result in device memory for never written.
#pragma once

#include <cmath>

/// A body for inlining alone: the function's address stays that of the library's.
#define PITFALLS_SIM_IN_PLACE_OF_LIBRARY extern inline __attribute__((always_inline, gnu_inline))

// NOLINTBEGIN(bugprone-macro-parentheses,readability-inconsistent-declaration-parameter-name)
#define PITFALLS_SIM_WATCHED_MATHS(Real, suffix)                                                 \
  PITFALLS_SIM_IN_PLACE_OF_LIBRARY void sincos##suffix(Real x, Real* sine,                       \
                                                       Real* cosine) noexcept {                  \
    *sine = std::sin(x);                                                                         \
    *cosine = std::cos(x);                                                                       \
  }                                                                                              \
  PITFALLS_SIM_IN_PLACE_OF_LIBRARY Real modf##suffix(Real x, Real* whole) noexcept {             \
    *whole = std::trunc(x);                                                                      \
    return std::copysign(std::isinf(x) ? 0 : x - std::trunc(x), x);                              \
  }                                                                                              \
  PITFALLS_SIM_IN_PLACE_OF_LIBRARY Real frexp##suffix(Real x, int* exponent) noexcept {          \
    int unwatched = 0;                                                                           \
    const auto fraction = static_cast<Real>(frexpl(x, &unwatched));                              \
    *exponent = unwatched;                                                                       \
    return fraction;                                                                             \
  }                                                                                              \
  PITFALLS_SIM_IN_PLACE_OF_LIBRARY Real remquo##suffix(Real x, Real y, int* quotient) noexcept { \
    int unwatched = 0;                                                                           \
    const auto rest = static_cast<Real>(remquol(x, y, &unwatched));                              \
    *quotient = unwatched;                                                                       \
    return rest;                                                                                 \
  }

extern "C" {
PITFALLS_SIM_WATCHED_MATHS(float, f)
PITFALLS_SIM_WATCHED_MATHS(double, )
}
// NOLINTEND(bugprone-macro-parentheses,readability-inconsistent-declaration-parameter-name)

#undef PITFALLS_SIM_WATCHED_MATHS
#undef PITFALLS_SIM_IN_PLACE_OF_LIBRARY

/// @file
/// The maths that CUDA has and the C library lacks. It is worked out in long double, so that plain
/// methods are accurate enough for a double.
#pragma once

#include <cmath>

#include "../thread.hpp"

namespace pitfalls_sim::special {

using Real = long double;

inline constexpr Real pi = 3.14159265358979323846264338327950288L;
inline constexpr Real root_of_pi = 1.77245385090551602729816748334114518L;
inline constexpr Real root_of_two = 1.41421356237309504880168872420969808L;

/// Newton's method doubles the right digits with each step, and its starts here have about one.
inline constexpr int newton_steps = 7;

inline Real rcbrt(Real x) {
  return 1 / std::cbrt(x);
}

inline Real sinpi(Real x) {
  const Real turn = std::remainder(x, 2.0L);
  const Real folded = std::fabs(turn) > 0.5L ? std::copysign(1.0L, turn) - turn : turn;
  return folded == 0 ? std::copysign(0.0L, x) : std::sin(pi * folded);
}

inline Real cospi(Real x) {
  return std::sin(pi * (0.5L - std::fabs(std::remainder(x, 2.0L))));
}

/// exp(x * x) * erfc(x). Where those two leave the range, it is a continued fraction.
inline Real erfcx(Real x) {
  if (x < 25) {
    return std::exp(x * x) * std::erfc(x);
  }
  Real fraction = x;
  for (int depth = 12; depth > 0; --depth) {
    fraction = x + depth / (2 * fraction);
  }
  return 1 / (root_of_pi * fraction);
}

/// For |y| up to a half.
inline Real erfinv_near_zero(Real y) {
  Real x = y;
  for (int step = 0; step < newton_steps && x != 0; ++step) {
    x -= (std::erf(x) - y) * std::exp(x * x) * root_of_pi / 2;
  }
  return x;
}

/// For y up to a half. It solves for the logarithm, which is nearly a parabola.
inline Real erfcinv_in_tail(Real y) {
  Real x = std::sqrt(-std::log(y));
  for (int step = 0; step < newton_steps && y != 0; ++step) {
    x += std::log(std::erfc(x) / y) * erfcx(x) * root_of_pi / 2;
  }
  return x;
}

inline Real erfinv(Real y) {
  return std::fabs(y) <= 0.5L ? erfinv_near_zero(y)
                              : std::copysign(erfcinv_in_tail(1 - std::fabs(y)), y);
}

inline Real erfcinv(Real y) {
  return y <= 0.5L ? erfcinv_in_tail(y) : erfinv(1 - y);
}

inline Real normcdf(Real x) {
  return std::erfc(-x / root_of_two) / 2;
}

inline Real normcdfinv(Real p) {
  return p == 0.5L ? 0 : -root_of_two * erfcinv(2 * p);
}

/// The modified Bessel function of order 0 or 1, as its power series.
inline Real bessel_i(int order, Real x) {
  Real term = order == 0 ? 1 : x / 2;
  Real sum = term;
  for (Real k = 1; std::fabs(term) > std::fabs(sum) * 1e-20L;
       ++k) {  // NOLINT(bugprone-float-loop-counter)
    term *= x * x / (4 * k * (k + order));
    sum += term;
  }
  return std::isnan(x) ? x : sum;
}

inline Real cyl_bessel_i0(Real x) {
  return bessel_i(0, x);
}

inline Real cyl_bessel_i1(Real x) {
  return bessel_i(1, x);
}

inline Real length(Real x, Real y, Real z = 0, Real w = 0) {
  return std::hypot(std::hypot(x, y), std::hypot(z, w));
}

template <class T>
PITFALLS_SIM_INLINE Real length_of_array(int count, const T* coordinates) {
  Real so_far = 0;
  for (int i = 0; i < count; ++i) {
    so_far = std::hypot(so_far, static_cast<Real>(coordinates[i]));
  }
  return so_far;
}

}  // namespace pitfalls_sim::special

/// @file
/// The maths that a CUDA file has without any include: the C library's, and CUDA's own.
#pragma once

// These two, unlike <cmath> and <cstdlib>, put the overloads for float in the global namespace.
#include <math.h>
#include <stdlib.h>

#include "simulator/device/min_max.hpp"
#include "simulator/device/special_functions.hpp"
#include "simulator/device/watched_maths.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names

/// C++ may leave out the f of a function for floats.
#define PITFALLS_SIM_FLOAT_OVERLOAD(name)   \
  PITFALLS_SIM_INLINE float name(float x) { \
    return name##f(x);                      \
  }

/// With C linkage and noexcept, as a recent C library declares some of these itself.
#define PITFALLS_SIM_SPECIAL_FUNCTION(name)                        \
  extern "C" PITFALLS_SIM_INLINE double name(double x) noexcept {  \
    return static_cast<double>(pitfalls_sim::special::name(x));    \
  }                                                                \
  extern "C" PITFALLS_SIM_INLINE float name##f(float x) noexcept { \
    return static_cast<float>(pitfalls_sim::special::name(x));     \
  }                                                                \
  PITFALLS_SIM_FLOAT_OVERLOAD(name)

#define PITFALLS_SIM_LENGTHS(Real, suffix)                                                    \
  PITFALLS_SIM_INLINE Real rhypot##suffix(Real x, Real y) {                                   \
    return static_cast<Real>(1 / pitfalls_sim::special::length(x, y));                        \
  }                                                                                           \
  PITFALLS_SIM_INLINE Real norm3d##suffix(Real x, Real y, Real z) {                           \
    return static_cast<Real>(pitfalls_sim::special::length(x, y, z));                         \
  }                                                                                           \
  PITFALLS_SIM_INLINE Real rnorm3d##suffix(Real x, Real y, Real z) {                          \
    return static_cast<Real>(1 / pitfalls_sim::special::length(x, y, z));                     \
  }                                                                                           \
  PITFALLS_SIM_INLINE Real norm4d##suffix(Real x, Real y, Real z, Real w) {                   \
    return static_cast<Real>(pitfalls_sim::special::length(x, y, z, w));                      \
  }                                                                                           \
  PITFALLS_SIM_INLINE Real rnorm4d##suffix(Real x, Real y, Real z, Real w) {                  \
    return static_cast<Real>(1 / pitfalls_sim::special::length(x, y, z, w));                  \
  }                                                                                           \
  PITFALLS_SIM_INLINE Real norm##suffix(int count, const Real* coordinates) {                 \
    return static_cast<Real>(pitfalls_sim::special::length_of_array(count, coordinates));     \
  }                                                                                           \
  PITFALLS_SIM_INLINE Real rnorm##suffix(int count, const Real* coordinates) {                \
    return static_cast<Real>(1 / pitfalls_sim::special::length_of_array(count, coordinates)); \
  }

// NOLINTEND(bugprone-macro-parentheses)

extern "C" PITFALLS_SIM_INLINE double rsqrt(double x) noexcept {
  return static_cast<double>(1 / sqrtl(x));
}

extern "C" PITFALLS_SIM_INLINE float rsqrtf(float x) noexcept {
  return static_cast<float>(1 / sqrt(static_cast<double>(x)));
}

PITFALLS_SIM_SPECIAL_FUNCTION(rcbrt)
PITFALLS_SIM_SPECIAL_FUNCTION(sinpi)
PITFALLS_SIM_SPECIAL_FUNCTION(cospi)
PITFALLS_SIM_SPECIAL_FUNCTION(erfcx)
PITFALLS_SIM_SPECIAL_FUNCTION(erfinv)
PITFALLS_SIM_SPECIAL_FUNCTION(erfcinv)
PITFALLS_SIM_SPECIAL_FUNCTION(normcdf)
PITFALLS_SIM_SPECIAL_FUNCTION(normcdfinv)
PITFALLS_SIM_SPECIAL_FUNCTION(cyl_bessel_i0)
PITFALLS_SIM_SPECIAL_FUNCTION(cyl_bessel_i1)

PITFALLS_SIM_LENGTHS(float, f)
PITFALLS_SIM_LENGTHS(double, )

PITFALLS_SIM_FLOAT_OVERLOAD(rsqrt)
PITFALLS_SIM_FLOAT_OVERLOAD(exp10)
PITFALLS_SIM_FLOAT_OVERLOAD(j0)
PITFALLS_SIM_FLOAT_OVERLOAD(j1)
PITFALLS_SIM_FLOAT_OVERLOAD(y0)
PITFALLS_SIM_FLOAT_OVERLOAD(y1)

#undef PITFALLS_SIM_LENGTHS
#undef PITFALLS_SIM_SPECIAL_FUNCTION
#undef PITFALLS_SIM_FLOAT_OVERLOAD

PITFALLS_SIM_INLINE float jn(int order, float x) {
  return jnf(order, x);
}

PITFALLS_SIM_INLINE float yn(int order, float x) {
  return ynf(order, x);
}

PITFALLS_SIM_INLINE void sincos(float x, float* sine, float* cosine) {
  sincosf(x, sine, cosine);
}

PITFALLS_SIM_INLINE void sincospi(double x, double* sine, double* cosine) {
  *sine = sinpi(x);
  *cosine = cospi(x);
}

PITFALLS_SIM_INLINE void sincospif(float x, float* sine, float* cosine) {
  *sine = sinpif(x);
  *cosine = cospif(x);
}

PITFALLS_SIM_INLINE void sincospi(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}

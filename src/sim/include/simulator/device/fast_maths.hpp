/// @file
/// The fast approximations, such as __expf. Here they are as accurate as the plain functions, but
/// they keep the special cases that CUDA documents.
#pragma once

#include <cmath>

#include "../thread.hpp"

// glibc declares these names for its own use and exports none, so these match its declarations.
extern "C" {

PITFALLS_SIM_INLINE float __sinf(float x) noexcept {
  return std::sin(x);
}

PITFALLS_SIM_INLINE float __cosf(float x) noexcept {
  return std::cos(x);
}

PITFALLS_SIM_INLINE float __tanf(float x) noexcept {
  return std::tan(x);
}

PITFALLS_SIM_INLINE float __tanhf(float x) noexcept {
  return std::tanh(x);
}

PITFALLS_SIM_INLINE void __sincosf(float x, float* sine, float* cosine) noexcept {
  *sine = std::sin(x);
  *cosine = std::cos(x);
}

PITFALLS_SIM_INLINE float __expf(float x) noexcept {
  return std::exp(x);
}

PITFALLS_SIM_INLINE float __exp10f(float x) noexcept {
  return std::pow(10.0F, x);
}

PITFALLS_SIM_INLINE float __logf(float x) noexcept {
  return std::log(x);
}

PITFALLS_SIM_INLINE float __log2f(float x) noexcept {
  return std::log2(x);
}

PITFALLS_SIM_INLINE float __log10f(float x) noexcept {
  return std::log10(x);
}

/// By way of a logarithm, so any power of a negative number is NaN.
PITFALLS_SIM_INLINE float __powf(float x, float y) noexcept {
  return std::exp2(y * std::log2(x));
}

}  // extern "C"

/// By way of a reciprocal, which is zero for a huge divisor.
PITFALLS_SIM_INLINE float __fdividef(float x, float y) {
  return std::fabs(y) > 0x1p126F ? x * std::copysign(0.0F, y) : x / y;
}

PITFALLS_SIM_INLINE float fdividef(float x, float y) {
  return x / y;
}

PITFALLS_SIM_INLINE double fdivide(double x, double y) {
  return x / y;
}

/// NaN gives zero.
PITFALLS_SIM_INLINE float __saturatef(float x) {
  return x > 0 ? std::fmin(x, 1.0F) : 0.0F;
}

/// @file
/// What the functions on 16-bit numbers work out, before the result is rounded to its format.
#pragma once

#include <cmath>

#include "../min_max.hpp"
#include "format.hpp"

namespace pitfalls_sim::narrow {

inline double fused(double x, double y, double z) {
  return sum_to_round_again(x * y, z);
}

/// NaN gives zero.
inline double saturated(double x) {
  return x > 0 ? lesser_of(x, 1.0) : 0;
}

/// NaN stays.
inline double rectified(double x) {
  return x <= 0 ? 0 : x;
}

inline double nan_or(double result, double x, double y) {
  return std::isunordered(x, y) ? x + y : result;
}

}  // namespace pitfalls_sim::narrow

/// @file
/// Arithmetic that rounds as its name says, such as __fadd_rd.
#pragma once

#include <cmath>

#include "rounding.hpp"

namespace pitfalls_sim {

template <class Real>
struct Arithmetic {
  static Real add(Real x, Real y) { return x + y; }
  static Real subtract(Real x, Real y) { return x - y; }
  static Real multiply(Real x, Real y) { return x * y; }
  static Real divide(Real x, Real y) { return x / y; }
  static Real reciprocal(Real x) { return 1 / x; }
  static Real root(Real x) { return std::sqrt(x); }
  static Real multiply_add(Real x, Real y, Real z) { return std::fma(x, y, z); }
};

template <class Real, class... Operands>
PITFALLS_SIM_INLINE Real calculate(Rounding rounding, Real (*operation)(Operands...),
                                   Operands... operands) {
  return rounding == Rounding::to_nearest_even ? operation(operands...)
                                               : rounded(rounding, operation, operands...);
}

}  // namespace pitfalls_sim

#define PITFALLS_SIM_UNARY(suffix, rounding, stem, Real, operation)                         \
  PITFALLS_SIM_INLINE Real stem##suffix(Real x) {                                           \
    return pitfalls_sim::calculate(rounding, pitfalls_sim::Arithmetic<Real>::operation, x); \
  }
#define PITFALLS_SIM_BINARY(suffix, rounding, stem, Real, operation)                           \
  PITFALLS_SIM_INLINE Real stem##suffix(Real x, Real y) {                                      \
    return pitfalls_sim::calculate(rounding, pitfalls_sim::Arithmetic<Real>::operation, x, y); \
  }
#define PITFALLS_SIM_TERNARY(suffix, rounding, stem, Real, operation)                             \
  PITFALLS_SIM_INLINE Real stem##suffix(Real x, Real y, Real z) {                                 \
    return pitfalls_sim::calculate(rounding, pitfalls_sim::Arithmetic<Real>::operation, x, y, z); \
  }

PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_BINARY, __fadd, float, add)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_BINARY, __fsub, float, subtract)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_BINARY, __fmul, float, multiply)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_BINARY, __fdiv, float, divide)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_UNARY, __frcp, float, reciprocal)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_UNARY, __fsqrt, float, root)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_TERNARY, __fmaf, float, multiply_add)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_TERNARY, __fmaf_ieee, float, multiply_add)

PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_BINARY, __dadd, double, add)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_BINARY, __dsub, double, subtract)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_BINARY, __dmul, double, multiply)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_BINARY, __ddiv, double, divide)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_UNARY, __drcp, double, reciprocal)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_UNARY, __dsqrt, double, root)
PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_TERNARY, __fma, double, multiply_add)

#undef PITFALLS_SIM_UNARY
#undef PITFALLS_SIM_BINARY
#undef PITFALLS_SIM_TERNARY

PITFALLS_SIM_INLINE float __frsqrt_rn(float x) {
  return static_cast<float>(1 / std::sqrt(static_cast<double>(x)));
}

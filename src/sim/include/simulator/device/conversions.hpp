/// @file
/// Intrinsics that convert a number to another type, or read its bits as one.
#pragma once

#include "bits.hpp"
#include "integer_intrinsics.hpp"
#include "rounding.hpp"

#define PITFALLS_SIM_CONVERSION(suffix, rounding, stem, From, To, convert) \
  PITFALLS_SIM_INLINE To stem##suffix(From x) {                            \
    return pitfalls_sim::convert<To>(x, rounding);                         \
  }
#define PITFALLS_SIM_CONVERSIONS(...) \
  PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_CONVERSION, __VA_ARGS__)

PITFALLS_SIM_CONVERSIONS(__float2int, float, int, to_integer)
PITFALLS_SIM_CONVERSIONS(__float2uint, float, unsigned, to_integer)
PITFALLS_SIM_CONVERSIONS(__float2ll, float, long long, to_integer)
PITFALLS_SIM_CONVERSIONS(__float2ull, float, unsigned long long, to_integer)
PITFALLS_SIM_CONVERSIONS(__double2int, double, int, to_integer)
PITFALLS_SIM_CONVERSIONS(__double2uint, double, unsigned, to_integer)
PITFALLS_SIM_CONVERSIONS(__double2ll, double, long long, to_integer)
PITFALLS_SIM_CONVERSIONS(__double2ull, double, unsigned long long, to_integer)
PITFALLS_SIM_CONVERSIONS(__int2float, int, float, to_real)
PITFALLS_SIM_CONVERSIONS(__uint2float, unsigned, float, to_real)
PITFALLS_SIM_CONVERSIONS(__ll2float, long long, float, to_real)
PITFALLS_SIM_CONVERSIONS(__ull2float, unsigned long long, float, to_real)
PITFALLS_SIM_CONVERSIONS(__double2float, double, float, to_real)
PITFALLS_SIM_CONVERSIONS(__ll2double, long long, double, to_real)
PITFALLS_SIM_CONVERSIONS(__ull2double, unsigned long long, double, to_real)
#undef PITFALLS_SIM_CONVERSIONS
#undef PITFALLS_SIM_CONVERSION

PITFALLS_SIM_INLINE double __int2double_rn(int x) {
  return x;
}

PITFALLS_SIM_INLINE double __uint2double_rn(unsigned x) {
  return x;
}

#define PITFALLS_SIM_REINTERPRETATION(name, From, To) \
  PITFALLS_SIM_INLINE To name(From x) {               \
    return pitfalls_sim::bit_cast<To>(x);             \
  }

PITFALLS_SIM_REINTERPRETATION(__float_as_int, float, int)
PITFALLS_SIM_REINTERPRETATION(__float_as_uint, float, unsigned)
PITFALLS_SIM_REINTERPRETATION(__int_as_float, int, float)
PITFALLS_SIM_REINTERPRETATION(__uint_as_float, unsigned, float)
PITFALLS_SIM_REINTERPRETATION(__double_as_longlong, double, long long)
PITFALLS_SIM_REINTERPRETATION(__longlong_as_double, long long, double)
#undef PITFALLS_SIM_REINTERPRETATION

PITFALLS_SIM_INLINE int __double2loint(double x) {
  return pitfalls_sim::element_of<int>(pitfalls_sim::to_bits(x), 0);
}

PITFALLS_SIM_INLINE int __double2hiint(double x) {
  return pitfalls_sim::element_of<int>(pitfalls_sim::to_bits(x), 1);
}

PITFALLS_SIM_INLINE double __hiloint2double(int high, int low) {
  return pitfalls_sim::from_bits<double>(
      pitfalls_sim::joined(static_cast<unsigned>(low), static_cast<unsigned>(high)));
}

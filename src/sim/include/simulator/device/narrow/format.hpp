/// @file
/// The two floating-point formats of 16 bits. Their arithmetic is done in double and rounded once.
#pragma once

#include <cstdint>

#include "../bits.hpp"
#include "../rounding.hpp"

struct __half;
struct __nv_bfloat16;

namespace pitfalls_sim::narrow {

/// `StandIn` is large, but a warp's sum of it is finite.
template <int FractionBits, std::uint16_t StandIn>
struct Layout {
  static constexpr int fraction_bits = FractionBits;
  static constexpr int bias = (1 << (14 - FractionBits)) - 1;
  static constexpr unsigned infinity = 0x7FFF >> FractionBits << FractionBits;
  static constexpr std::uint64_t stand_in = StandIn;
};

template <class One>
struct Format;
template <>
struct Format<__half> : Layout<10, 0x63D0> {};  // 1000
template <>
struct Format<__nv_bfloat16> : Layout<7, 0x714A> {};  // about 1e30

inline constexpr unsigned sign_bit = 0x8000;
inline constexpr std::uint16_t not_a_number = 0x7FFF;

PITFALLS_SIM_INLINE double power_of_two(int exponent) {
  return from_bits<double>(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

PITFALLS_SIM_INLINE int exponent_of(double value) {
  return static_cast<int>(to_bits(value) >> 52 & 0x7FF) - 1023;
}

template <class One>
float decode(std::uint16_t bits) {
  using F = Format<One>;
  const unsigned magnitude = bits & ~sign_bit;
  if (magnitude > F::infinity) {
    return from_bits<float>(0x7FFFFFFF);
  }
  // Moved into a float's fields it lacks only that format's bias, even if it is subnormal.
  const double unbiased = from_bits<float>(magnitude << (23 - F::fraction_bits));
  const float size = magnitude == F::infinity
                         ? __builtin_inff()
                         : static_cast<float>(unbiased * power_of_two(127 - F::bias));
  return (bits & sign_bit) != 0 ? -size : size;
}

template <class One>
std::uint16_t encode(double value, Rounding rounding = Rounding::to_nearest_even) {
  using F = Format<One>;
  if (__builtin_isnan(value)) {
    return not_a_number;
  }
  const bool is_negative = __builtin_signbit(value);
  const unsigned sign = is_negative ? sign_bit : 0;
  if (__builtin_isinf(value)) {
    return sign | F::infinity;
  }

  constexpr int least_exponent = 1 - F::bias;
  const int exponent = exponent_of(value) < least_exponent ? least_exponent : exponent_of(value);
  const double units = to_whole_number(value * power_of_two(F::fraction_bits - exponent), rounding);
  // The leading bit of the units, and any carry out of them, adds to the exponent's field.
  const unsigned magnitude =
      (static_cast<unsigned>(exponent - least_exponent) << F::fraction_bits) +
      static_cast<unsigned>(__builtin_fabs(units));
  if (magnitude < F::infinity) {
    return sign | magnitude;
  }
  const Rounding inward = is_negative ? Rounding::up : Rounding::down;
  const bool stays_finite = rounding == Rounding::toward_zero || rounding == inward;
  return sign | (stays_finite ? F::infinity - 1 : F::infinity);
}

/// A sum that is odd if it is inexact, so that rounding it again gives what one rounding would.
inline double sum_to_round_again(double x, double y) {
  const double sum = x + y;
  const double part_of_y = sum - x;
  const double error = (x - (sum - part_of_y)) + (y - part_of_y);
  if (!__builtin_isfinite(sum) || error == 0 || to_bits(sum) % 2 == 1) {
    return sum;
  }
  return from_bits<double>((error > 0) == (sum > 0) ? to_bits(sum) + 1 : to_bits(sum) - 1);
}

template <class Number>
PITFALLS_SIM_INLINE double widened(Number value) {
  if constexpr (std::is_integral_v<Number> && sizeof(Number) == 8) {
    const Number low = value & 0xFFFFFFFF;
    return sum_to_round_again(static_cast<double>(value - low), static_cast<double>(low));
  } else {
    return value;
  }
}

template <class One, class Number>
PITFALLS_SIM_INLINE One rounded_to(Number value, Rounding rounding = Rounding::to_nearest_even) {
  return from_bits<One>(encode<One>(widened(value), rounding));
}

// What an atomic applies. These work on bits, as a member function would touch memory.

template <class One>
std::uint64_t add_ones(std::uint64_t left, std::uint64_t right) {
  const double augend = decode<One>(static_cast<std::uint16_t>(left));
  return encode<One>(augend + decode<One>(static_cast<std::uint16_t>(right)));
}

template <class One>
std::uint64_t add_pairs(std::uint64_t left, std::uint64_t right) {
  return add_ones<One>(left >> 16, right >> 16) << 16 | add_ones<One>(left, right);
}

}  // namespace pitfalls_sim::narrow

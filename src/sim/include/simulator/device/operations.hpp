/// @file
/// The operations that atomics and a warp's reductions apply.
#pragma once

#include <cstdint>
#include <type_traits>

#include "bits.hpp"

namespace pitfalls_sim {

/// `Operation` as a Combine.
template <class T, T (*Operation)(T, T)>
std::uint64_t on_bits(std::uint64_t left, std::uint64_t right) {
  return to_bits(Operation(from_bits<T>(left), from_bits<T>(right)));
}

namespace operations {

/// Integers wrap around, as they do in the hardware.
template <class T>
PITFALLS_SIM_INLINE T add(T left, T right) {
  if constexpr (std::is_integral_v<T>) {
    return from_bits<T>(to_bits(left) + to_bits(right));
  } else {
    return left + right;
  }
}

template <class T>
PITFALLS_SIM_INLINE T subtract(T left, T right) {
  return from_bits<T>(to_bits(left) - to_bits(right));
}

template <class T>
PITFALLS_SIM_INLINE T minimum(T left, T right) {
  return right < left ? right : left;
}

template <class T>
PITFALLS_SIM_INLINE T maximum(T left, T right) {
  return left < right ? right : left;
}

template <class T>
PITFALLS_SIM_INLINE T bit_and(T left, T right) {
  return left & right;
}

template <class T>
PITFALLS_SIM_INLINE T bit_or(T left, T right) {
  return left | right;
}

template <class T>
PITFALLS_SIM_INLINE T bit_xor(T left, T right) {
  return left ^ right;
}

template <class T>
PITFALLS_SIM_INLINE T count_up(T count, T limit) {
  return count >= limit ? 0 : count + 1;
}

template <class T>
PITFALLS_SIM_INLINE T count_down(T count, T limit) {
  return count == 0 || count > limit ? limit : count - 1;
}

}  // namespace operations
}  // namespace pitfalls_sim

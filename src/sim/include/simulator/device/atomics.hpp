/// @file
/// The simulator's atomics on bits, for values of a type.
#pragma once

#include <vector_types.h>

#include <type_traits>

#include "bits.hpp"
#include "operations.hpp"

namespace pitfalls_sim {

template <class T>
PITFALLS_SIM_INLINE T combine_atomically(T* address, Combine combine, T operand) {
  return from_bits<T>(atomic_update(address, sizeof(T), combine, to_bits(operand)));
}

template <class T, T (*Operation)(T, T)>
PITFALLS_SIM_INLINE T update_atomically(T* address, T operand) {
  return combine_atomically(address, on_bits<T, Operation>, operand);
}

template <class T>
PITFALLS_SIM_INLINE T exchange_atomically(T* address, T value) {
  return from_bits<T>(atomic_exchange(address, sizeof(T), to_bits(value)));
}

template <class T>
PITFALLS_SIM_INLINE T swap_if_equal(T* address, T expected, T value) {
  return from_bits<T>(
      atomic_compare_and_swap(address, sizeof(T), to_bits(expected), to_bits(value)));
}

PITFALLS_SIM_INLINE float flushed_to_zero(float x) {
  return __builtin_fabsf(x) < 0x1p-126F ? __builtin_copysignf(0, x) : x;
}

PITFALLS_SIM_INLINE float add_flushing(float left, float right) {
  return flushed_to_zero(flushed_to_zero(left) + flushed_to_zero(right));
}

PITFALLS_SIM_INLINE float2 add_flushing(float2 left, float2 right) {
  return {add_flushing(left.x, right.x), add_flushing(left.y, right.y)};
}

/// In global memory, and only there, a GPU takes subnormal floats for zero as it adds them.
PITFALLS_SIM_INLINE float add_atomically(float* address, float value) {
  const Combine add = address_space_of(address) == AddressSpace::shared
                          ? on_bits<float, operations::add>
                          : on_bits<float, add_flushing>;
  return combine_atomically(address, add, value);
}

PITFALLS_SIM_INLINE float2 add_atomically(float2* address, float2 value) {
  return update_atomically<float2, add_flushing>(address, value);
}

/// In two parts: CUDA makes only each element's addition atomic.
PITFALLS_SIM_INLINE float4 add_atomically(float4* address, float4 value) {
  const float2 low = add_atomically(reinterpret_cast<float2*>(&address->x), {value.x, value.y});
  const float2 high = add_atomically(reinterpret_cast<float2*>(&address->z), {value.z, value.w});
  return {low.x, low.y, high.x, high.y};
}

/// A type that atomicExch and atomicCAS take as 128 bits.
template <class T>
using WideAtomic = std::enable_if_t<sizeof(T) == 16 && alignof(T) >= 16, T>;

}  // namespace pitfalls_sim

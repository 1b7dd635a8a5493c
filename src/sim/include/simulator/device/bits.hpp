/// @file
/// Values as the bits that the simulator passes between threads. None of this touches memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../thread.hpp"

namespace pitfalls_sim {

template <class To, class From>
PITFALLS_SIM_INLINE constexpr To bit_cast(From value) {
  return __builtin_bit_cast(To, value);
}

template <std::size_t Size>
using UnsignedOfSize = std::conditional_t<
    Size == 1, std::uint8_t,
    std::conditional_t<Size == 2, std::uint16_t,
                       std::conditional_t<Size == 4, std::uint32_t, std::uint64_t>>>;

template <class T>
PITFALLS_SIM_INLINE constexpr std::uint64_t to_bits(T value) {
  return __builtin_bit_cast(UnsignedOfSize<sizeof(T)>, value);
}

template <class T>
PITFALLS_SIM_INLINE constexpr T from_bits(std::uint64_t bits) {
  return __builtin_bit_cast(T, static_cast<UnsignedOfSize<sizeof(T)>>(bits));
}

}  // namespace pitfalls_sim

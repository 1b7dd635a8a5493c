/// @file
/// The four shuffles, with which the lanes of a warp read each other's values.
#pragma once

#include <type_traits>

#include "bits.hpp"

namespace pitfalls_sim {

/// What a shuffle may return for a lane that is absent. The two are far apart, but a warp's sum of
/// either does not overflow, and neither is zero: code that drops the value must not trip over it.
template <class T>
PITFALLS_SIM_INLINE constexpr StandIns stand_ins_for() {
  if constexpr (std::is_floating_point_v<T>) {
    return {to_bits(static_cast<T>(-1e30)), to_bits(static_cast<T>(1e30))};
  } else if constexpr (std::is_unsigned_v<T>) {
    return {to_bits(T{1}), to_bits(static_cast<T>(~T{1}))};
  } else {
    constexpr T high = static_cast<T>(0x0355555555555555 >> (64 - 8 * sizeof(T)));
    return {to_bits(static_cast<T>(~high)), to_bits(high)};
  }
}

template <class T>
PITFALLS_SIM_INLINE T shuffle(unsigned mask, T value, unsigned source_lane) {
  return from_bits<T>(shuffle_bits(mask, to_bits(value), source_lane, stand_ins_for<T>()));
}

// A width cuts the warp into segments. The hardware reads five bits of each argument, and a lane
// whose source would lie past its segment keeps its own value.

inline constexpr unsigned lane_bits = warpSize - 1;

/// The bits of a lane's number that tell its place within a segment.
PITFALLS_SIM_INLINE unsigned bits_within_segment(int width) {
  return (static_cast<unsigned>(width) - 1) & lane_bits;
}

PITFALLS_SIM_INLINE unsigned lane_at(int index, int width) {
  const unsigned within = bits_within_segment(width);
  return (own_lane() & ~within) | (static_cast<unsigned>(index) & within);
}

PITFALLS_SIM_INLINE unsigned lane_below(unsigned distance, int width) {
  const unsigned lane = own_lane();
  const unsigned steps = distance & lane_bits;
  return steps <= (lane & bits_within_segment(width)) ? lane - steps : lane;
}

PITFALLS_SIM_INLINE unsigned lane_above(unsigned distance, int width) {
  const unsigned lane = own_lane();
  const unsigned source = lane + (distance & lane_bits);
  return source <= (lane | bits_within_segment(width)) ? source : lane;
}

/// This one may reach into an earlier segment.
PITFALLS_SIM_INLINE unsigned lane_across(int flipped_bits, int width) {
  const unsigned lane = own_lane();
  const unsigned source = lane ^ (static_cast<unsigned>(flipped_bits) & lane_bits);
  return source <= (lane | bits_within_segment(width)) ? source : lane;
}

}  // namespace pitfalls_sim

/// Overloads and not templates, so that a bool or a short is promoted as it is by nvcc.
#define PITFALLS_SIM_SHUFFLES(T)                                                              \
  PITFALLS_SIM_INLINE T __shfl_sync(unsigned mask, T value, int lane, int width = warpSize) { \
    return pitfalls_sim::shuffle(mask, value, pitfalls_sim::lane_at(lane, width));            \
  }                                                                                           \
  PITFALLS_SIM_INLINE T __shfl_up_sync(unsigned mask, T value, unsigned delta,                \
                                       int width = warpSize) {                                \
    return pitfalls_sim::shuffle(mask, value, pitfalls_sim::lane_below(delta, width));        \
  }                                                                                           \
  PITFALLS_SIM_INLINE T __shfl_down_sync(unsigned mask, T value, unsigned delta,              \
                                         int width = warpSize) {                              \
    return pitfalls_sim::shuffle(mask, value, pitfalls_sim::lane_above(delta, width));        \
  }                                                                                           \
  PITFALLS_SIM_INLINE T __shfl_xor_sync(unsigned mask, T value, int lane_mask,                \
                                        int width = warpSize) {                               \
    return pitfalls_sim::shuffle(mask, value, pitfalls_sim::lane_across(lane_mask, width));   \
  }

PITFALLS_SIM_SHUFFLES(int)
PITFALLS_SIM_SHUFFLES(unsigned)
PITFALLS_SIM_SHUFFLES(long)
PITFALLS_SIM_SHUFFLES(unsigned long)
PITFALLS_SIM_SHUFFLES(long long)
PITFALLS_SIM_SHUFFLES(unsigned long long)
PITFALLS_SIM_SHUFFLES(float)
PITFALLS_SIM_SHUFFLES(double)

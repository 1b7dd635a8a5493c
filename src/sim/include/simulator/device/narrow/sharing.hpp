/// @file
/// Shuffles, hinted accesses and atomics. Included once for each format: see define.hpp.

namespace pitfalls_sim {

template <>
inline constexpr bool takes_cache_hints<PITFALLS_SIM_ONE> = true;
template <>
inline constexpr bool takes_cache_hints<PITFALLS_SIM_TWO> = true;

template <>
PITFALLS_SIM_INLINE constexpr StandIns stand_ins_for<PITFALLS_SIM_ONE>() {
  constexpr std::uint64_t high = narrow::Format<PITFALLS_SIM_ONE>::stand_in;
  return {high | narrow::sign_bit, high};
}

template <>
PITFALLS_SIM_INLINE constexpr StandIns stand_ins_for<PITFALLS_SIM_TWO>() {
  constexpr StandIns one = stand_ins_for<PITFALLS_SIM_ONE>();
  return {one.low << 16 | one.low, one.high << 16 | one.high};
}

}  // namespace pitfalls_sim

PITFALLS_SIM_SHUFFLES(PITFALLS_SIM_ONE)
PITFALLS_SIM_SHUFFLES(PITFALLS_SIM_TWO)

PITFALLS_SIM_INLINE PITFALLS_SIM_ONE atomicAdd(PITFALLS_SIM_ONE* address, PITFALLS_SIM_ONE value) {
  return pitfalls_sim::combine_atomically(address, pitfalls_sim::narrow::add_ones<PITFALLS_SIM_ONE>,
                                          value);
}

PITFALLS_SIM_INLINE PITFALLS_SIM_TWO atomicAdd(PITFALLS_SIM_TWO* address, PITFALLS_SIM_TWO value) {
  return pitfalls_sim::combine_atomically(address,
                                          pitfalls_sim::narrow::add_pairs<PITFALLS_SIM_ONE>, value);
}

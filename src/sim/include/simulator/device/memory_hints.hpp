/// @file
/// Loads and stores with a hint for the caches, and questions about where a pointer points.
#pragma once

#include <vector_types.h>

#include <type_traits>

#include "../thread.hpp"

namespace pitfalls_sim {

template <class T, class... Candidates>
inline constexpr bool is_one_of = (std::is_same_v<T, Candidates> || ...);

/// Whether CUDA has hinted loads and stores of the type.
template <class T>
inline constexpr bool takes_cache_hints =
    is_one_of<T, char, signed char, unsigned char, short, unsigned short, int, unsigned, long,
              unsigned long, long long, unsigned long long, float, double, char2, char4, uchar2,
              uchar4, short2, short4, ushort2, ushort4, int2, int4, uint2, uint4, longlong2,
              ulonglong2, float2, float4, double2>;

template <class T>
using Hinted = std::enable_if_t<takes_cache_hints<T>, T>;

}  // namespace pitfalls_sim

// The simulator has no caches, so each of these is a plain access.

#define PITFALLS_SIM_HINTED_LOAD(name)                                 \
  template <class T>                                                   \
  PITFALLS_SIM_INLINE pitfalls_sim::Hinted<T> name(const T* address) { \
    return *address;                                                   \
  }

#define PITFALLS_SIM_HINTED_STORE(name)                                      \
  template <class T>                                                         \
  PITFALLS_SIM_INLINE void name(T* address, pitfalls_sim::Hinted<T> value) { \
    *address = value;                                                        \
  }

PITFALLS_SIM_HINTED_LOAD(__ldg)
PITFALLS_SIM_HINTED_LOAD(__ldca)
PITFALLS_SIM_HINTED_LOAD(__ldcg)
PITFALLS_SIM_HINTED_LOAD(__ldcs)
PITFALLS_SIM_HINTED_LOAD(__ldcv)
PITFALLS_SIM_HINTED_LOAD(__ldlu)
PITFALLS_SIM_HINTED_STORE(__stcg)
PITFALLS_SIM_HINTED_STORE(__stcs)
PITFALLS_SIM_HINTED_STORE(__stwb)
PITFALLS_SIM_HINTED_STORE(__stwt)
#undef PITFALLS_SIM_HINTED_LOAD
#undef PITFALLS_SIM_HINTED_STORE

#define PITFALLS_SIM_SPACE_TEST(name, space)                                                     \
  PITFALLS_SIM_INLINE unsigned name(const void* address) {                                       \
    return pitfalls_sim::address_space_of(address) == pitfalls_sim::AddressSpace::space ? 1 : 0; \
  }

PITFALLS_SIM_SPACE_TEST(__isGlobal, global)
PITFALLS_SIM_SPACE_TEST(__isShared, shared)
PITFALLS_SIM_SPACE_TEST(__isConstant, constant)
PITFALLS_SIM_SPACE_TEST(__isLocal, local)
#undef PITFALLS_SIM_SPACE_TEST

#if !__has_builtin(__builtin_assume)
/// A hint for the optimizer, which nvcc has with any host compiler.
PITFALLS_SIM_INLINE void __builtin_assume(bool /*condition*/) {}
#endif

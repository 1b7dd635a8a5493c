/// @file
/// Intrinsics on integers. Like the instructions that they stand for, none of them overflows.
#pragma once

#include <vector_types.h>

#include <cstdint>

#include "bits.hpp"

namespace pitfalls_sim {

PITFALLS_SIM_INLINE std::uint64_t joined(unsigned low, unsigned high) {
  return std::uint64_t{high} << 32 | low;
}

/// The element at `index` of a word that is packed with them, the lowest first.
template <class Element>
PITFALLS_SIM_INLINE Element element_of(std::uint64_t word, unsigned index) {
  return static_cast<Element>(word >> (8 * sizeof(Element) * index));
}

/// Adds to `sum` the products of the elements of `left` with the bytes of `right` from `first` on.
template <class Element, class Byte>
unsigned dot_product(unsigned left, unsigned right, unsigned first, unsigned sum) {
  for (unsigned i = 0; i < sizeof(left) / sizeof(Element); ++i) {
    sum += static_cast<unsigned>(element_of<Element>(left, i) * element_of<Byte>(right, first + i));
  }
  return sum;
}

PITFALLS_SIM_INLINE long long low_24_bits_with_sign(int value) {
  return static_cast<int>(static_cast<unsigned>(value) << 8) >> 8;
}

}  // namespace pitfalls_sim

// Counting and finding bits.

PITFALLS_SIM_INLINE int __popc(unsigned x) {
  return __builtin_popcount(x);
}

PITFALLS_SIM_INLINE int __popcll(unsigned long long x) {
  return __builtin_popcountll(x);
}

PITFALLS_SIM_INLINE int __clz(int x) {
  return x == 0 ? 32 : __builtin_clz(static_cast<unsigned>(x));
}

PITFALLS_SIM_INLINE int __clzll(long long x) {
  return x == 0 ? 64 : __builtin_clzll(static_cast<unsigned long long>(x));
}

PITFALLS_SIM_INLINE int __ffs(int x) {
  return __builtin_ffs(x);
}

PITFALLS_SIM_INLINE int __ffsll(long long x) {
  return __builtin_ffsll(x);
}

/// The place of the set bit that is number `offset` from `base`, upwards or downwards.
inline unsigned __fns(unsigned mask, unsigned base, int offset) {
  constexpr unsigned none = 0xFFFFFFFF;
  if (offset == 0) {
    return base < 32 && (mask >> base & 1) != 0 ? base : none;
  }
  const int step = offset > 0 ? 1 : -1;
  for (unsigned place = base; place < 32; place += static_cast<unsigned>(step)) {
    offset -= (mask >> place & 1) != 0 ? step : 0;
    if (offset == 0) {
      return place;
    }
  }
  return none;
}

// Moving bits and bytes.

inline unsigned __brev(unsigned x) {
  x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
  x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
  x = (x & 0x0F0F0F0F) << 4 | (x >> 4 & 0x0F0F0F0F);
  return __builtin_bswap32(x);
}

PITFALLS_SIM_INLINE unsigned long long __brevll(unsigned long long x) {
  return pitfalls_sim::joined(__brev(static_cast<unsigned>(x >> 32)),
                              __brev(static_cast<unsigned>(x)));
}

PITFALLS_SIM_INLINE unsigned short __nv_bswap16(unsigned short x) {
  return __builtin_bswap16(x);
}

PITFALLS_SIM_INLINE unsigned __nv_bswap32(unsigned x) {
  return __builtin_bswap32(x);
}

PITFALLS_SIM_INLINE unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selectors) {
  const std::uint64_t bytes = pitfalls_sim::joined(low, high);
  unsigned result = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned byte = pitfalls_sim::element_of<std::uint8_t>(bytes, selectors >> (4 * i) & 7);
    result |= byte << (8 * i);
  }
  return result;
}

PITFALLS_SIM_INLINE unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return static_cast<unsigned>(pitfalls_sim::joined(low, high) << (shift < 32 ? shift : 32) >> 32);
}

PITFALLS_SIM_INLINE unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return static_cast<unsigned>(pitfalls_sim::joined(low, high) >> (shift < 32 ? shift : 32));
}

PITFALLS_SIM_INLINE unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_lc(low, high, shift % 32);
}

PITFALLS_SIM_INLINE unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __funnelshift_rc(low, high, shift % 32);
}

// Parts of products.

PITFALLS_SIM_INLINE int __mulhi(int x, int y) {
  return static_cast<int>(std::int64_t{x} * y >> 32);
}

PITFALLS_SIM_INLINE unsigned __umulhi(unsigned x, unsigned y) {
  return static_cast<unsigned>(std::uint64_t{x} * y >> 32);
}

PITFALLS_SIM_INLINE unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return static_cast<unsigned long long>(static_cast<__uint128_t>(x) * y >> 64);
}

/// Unsigned, as clang checks a signed product of 128 bits with a library that g++ does not link.
PITFALLS_SIM_INLINE long long __mul64hi(long long x, long long y) {
  return static_cast<long long>(static_cast<__uint128_t>(x) * static_cast<__uint128_t>(y) >> 64);
}

PITFALLS_SIM_INLINE int __mul24(int x, int y) {
  return static_cast<int>(pitfalls_sim::low_24_bits_with_sign(x) *
                          pitfalls_sim::low_24_bits_with_sign(y));
}

PITFALLS_SIM_INLINE unsigned __umul24(unsigned x, unsigned y) {
  return (x & 0xFFFFFF) * (y & 0xFFFFFF);
}

// Means and differences.

PITFALLS_SIM_INLINE int __hadd(int x, int y) {
  return static_cast<int>((std::int64_t{x} + y) >> 1);
}

PITFALLS_SIM_INLINE int __rhadd(int x, int y) {
  return static_cast<int>((std::int64_t{x} + y + 1) >> 1);
}

PITFALLS_SIM_INLINE unsigned __uhadd(unsigned x, unsigned y) {
  return static_cast<unsigned>((std::uint64_t{x} + y) >> 1);
}

PITFALLS_SIM_INLINE unsigned __urhadd(unsigned x, unsigned y) {
  return static_cast<unsigned>((std::uint64_t{x} + y + 1) >> 1);
}

PITFALLS_SIM_INLINE unsigned __sad(int x, int y, unsigned sum) {
  return sum + static_cast<unsigned>(__builtin_llabs(std::int64_t{x} - y));
}

PITFALLS_SIM_INLINE unsigned __usad(unsigned x, unsigned y, unsigned sum) {
  return sum + (x < y ? y - x : x - y);
}

// Dot products of packed words, which may also come as vectors.

#define PITFALLS_SIM_DOT_PRODUCT(name, Sum, Left, Right, first)                               \
  PITFALLS_SIM_INLINE Sum name(Sum left, Sum right, Sum sum) {                                \
    return static_cast<Sum>(pitfalls_sim::dot_product<decltype(Left::x), decltype(Right::x)>( \
        static_cast<unsigned>(left), static_cast<unsigned>(right), first,                     \
        static_cast<unsigned>(sum)));                                                         \
  }                                                                                           \
  PITFALLS_SIM_INLINE Sum name(Left left, Right right, Sum sum) {                             \
    return name(pitfalls_sim::bit_cast<Sum>(left), pitfalls_sim::bit_cast<Sum>(right), sum);  \
  }

PITFALLS_SIM_DOT_PRODUCT(__dp4a, int, char4, char4, 0)
PITFALLS_SIM_DOT_PRODUCT(__dp4a, unsigned, uchar4, uchar4, 0)
PITFALLS_SIM_DOT_PRODUCT(__dp2a_lo, int, short2, char4, 0)
PITFALLS_SIM_DOT_PRODUCT(__dp2a_lo, unsigned, ushort2, uchar4, 0)
PITFALLS_SIM_DOT_PRODUCT(__dp2a_hi, int, short2, char4, 2)
PITFALLS_SIM_DOT_PRODUCT(__dp2a_hi, unsigned, ushort2, uchar4, 2)
#undef PITFALLS_SIM_DOT_PRODUCT

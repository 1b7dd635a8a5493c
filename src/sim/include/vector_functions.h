/// @file
/// make_float4 and its like.
#pragma once

#include "simulator/thread.hpp"
#include "vector_types.h"

#define PITFALLS_SIM_MAKE_FOUR(Vector, Element)                                          \
  PITFALLS_SIM_INLINE Vector make_##Vector(Element x, Element y, Element z, Element w) { \
    return {x, y, z, w};                                                                 \
  }

#define PITFALLS_SIM_MAKERS(stem, Element)                                      \
  PITFALLS_SIM_INLINE stem##1 make_##stem##1(Element x) {                       \
    return {x};                                                                 \
  }                                                                             \
  PITFALLS_SIM_INLINE stem##2 make_##stem##2(Element x, Element y) {            \
    return {x, y};                                                              \
  }                                                                             \
  PITFALLS_SIM_INLINE stem##3 make_##stem##3(Element x, Element y, Element z) { \
    return {x, y, z};                                                           \
  }                                                                             \
  PITFALLS_SIM_MAKE_FOUR(stem##4, Element)

#define PITFALLS_SIM_WIDE_MAKERS(stem, Element) \
  PITFALLS_SIM_MAKERS(stem, Element)            \
  PITFALLS_SIM_MAKE_FOUR(stem##4_16a, Element)  \
  PITFALLS_SIM_MAKE_FOUR(stem##4_32a, Element)

PITFALLS_SIM_MAKERS(char, signed char)
PITFALLS_SIM_MAKERS(uchar, unsigned char)
PITFALLS_SIM_MAKERS(short, short)
PITFALLS_SIM_MAKERS(ushort, unsigned short)
PITFALLS_SIM_MAKERS(int, int)
PITFALLS_SIM_MAKERS(uint, unsigned)
PITFALLS_SIM_MAKERS(float, float)
PITFALLS_SIM_WIDE_MAKERS(long, long)
PITFALLS_SIM_WIDE_MAKERS(ulong, unsigned long)
PITFALLS_SIM_WIDE_MAKERS(longlong, long long)
PITFALLS_SIM_WIDE_MAKERS(ulonglong, unsigned long long)
PITFALLS_SIM_WIDE_MAKERS(double, double)

#undef PITFALLS_SIM_WIDE_MAKERS
#undef PITFALLS_SIM_MAKERS
#undef PITFALLS_SIM_MAKE_FOUR

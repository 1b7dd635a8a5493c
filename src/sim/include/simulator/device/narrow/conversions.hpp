/// @file
/// The functions that convert, pack and unpack. Included once for each format: see define.hpp.

/// One whose name has the format's between `start` and `end`.
#define PITFALLS_SIM_CONVERT(Result, start, end, parameters, ...)        \
  PITFALLS_SIM_INLINE Result PITFALLS_SIM_NAMED(start, end) parameters { \
    return __VA_ARGS__;                                                  \
  }

#define PITFALLS_SIM_ROUND_FROM(suffix, rounding, word, Number)           \
  PITFALLS_SIM_CONVERT(PITFALLS_SIM_ONE, __##word##2, suffix, (Number x), \
                       pitfalls_sim::narrow::rounded_to<PITFALLS_SIM_ONE>(x, rounding))

#define PITFALLS_SIM_ROUND_TO(suffix, rounding, word, Integer)             \
  PITFALLS_SIM_CONVERT(Integer, __, 2##word##suffix, (PITFALLS_SIM_ONE x), \
                       pitfalls_sim::to_integer<Integer, float>(x, rounding))

#define PITFALLS_SIM_ROUND_BOTH_WAYS(word, Integer)                      \
  PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_ROUND_FROM, word, Integer) \
  PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_ROUND_TO, word, Integer)

#define PITFALLS_SIM_REINTERPRET(word, Integer)                         \
  PITFALLS_SIM_CONVERT(Integer, __, _as_##word, (PITFALLS_SIM_ONE x),   \
                       pitfalls_sim::bit_cast<Integer>(x))              \
  PITFALLS_SIM_CONVERT(PITFALLS_SIM_ONE, __##word##_as_, , (Integer x), \
                       pitfalls_sim::bit_cast<PITFALLS_SIM_ONE>(x))

PITFALLS_SIM_FOR_EACH_ROUNDING(PITFALLS_SIM_ROUND_FROM, float, float)
PITFALLS_SIM_ROUND_BOTH_WAYS(short, short)
PITFALLS_SIM_ROUND_BOTH_WAYS(ushort, unsigned short)
PITFALLS_SIM_ROUND_BOTH_WAYS(int, int)
PITFALLS_SIM_ROUND_BOTH_WAYS(uint, unsigned)
PITFALLS_SIM_ROUND_BOTH_WAYS(ll, long long)
PITFALLS_SIM_ROUND_BOTH_WAYS(ull, unsigned long long)
PITFALLS_SIM_REINTERPRET(short, short)
PITFALLS_SIM_REINTERPRET(ushort, unsigned short)

PITFALLS_SIM_CONVERT(PITFALLS_SIM_ONE, __float2, , (float x), x)
PITFALLS_SIM_CONVERT(PITFALLS_SIM_ONE, __double2, , (double x), x)
PITFALLS_SIM_CONVERT(float, __, 2float, (PITFALLS_SIM_ONE x), x)
PITFALLS_SIM_CONVERT(signed char, __, 2char_rz, (PITFALLS_SIM_ONE x), x)
PITFALLS_SIM_CONVERT(unsigned char, __, 2uchar_rz, (PITFALLS_SIM_ONE x), x)

PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, make_, 2, (PITFALLS_SIM_ONE x, PITFALLS_SIM_ONE y), {x, y})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, __halves2, 2, (PITFALLS_SIM_ONE x, PITFALLS_SIM_ONE y),
                     {x, y})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, __float2, 2_rn, (float x), {x, x})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, __floats2, 2_rn, (float x, float y), {x, y})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, __float22, 2_rn, (float2 a), {a.x, a.y})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, __low2, 2, (PITFALLS_SIM_TWO a), {a.x, a.x})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, __high2, 2, (PITFALLS_SIM_TWO a), {a.y, a.y})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, __lows2, 2, (PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b),
                     {a.x, b.x})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_TWO, __highs2, 2, (PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b),
                     {a.y, b.y})
PITFALLS_SIM_CONVERT(PITFALLS_SIM_ONE, __low2, , (PITFALLS_SIM_TWO a), a.x)
PITFALLS_SIM_CONVERT(PITFALLS_SIM_ONE, __high2, , (PITFALLS_SIM_TWO a), a.y)
PITFALLS_SIM_CONVERT(float2, __, 22float2, (PITFALLS_SIM_TWO a), {a.x, a.y})

#undef PITFALLS_SIM_REINTERPRET
#undef PITFALLS_SIM_ROUND_BOTH_WAYS
#undef PITFALLS_SIM_ROUND_TO
#undef PITFALLS_SIM_ROUND_FROM
#undef PITFALLS_SIM_CONVERT

PITFALLS_SIM_INLINE float __low2float(PITFALLS_SIM_TWO a) {
  return a.x;
}

PITFALLS_SIM_INLINE float __high2float(PITFALLS_SIM_TWO a) {
  return a.y;
}

PITFALLS_SIM_INLINE PITFALLS_SIM_TWO __lowhigh2highlow(PITFALLS_SIM_TWO a) {
  return {a.y, a.x};
}

/// @file
/// Comparisons, of numbers and of pairs. Included once for each format: see define.hpp.

/// For pairs: as a pair of 1 or 0, as a mask, and whether it holds for both.
#define PITFALLS_SIM_COMPARISON(word, formula)                                                \
  PITFALLS_SIM_INLINE bool __h##word(PITFALLS_SIM_ONE a, PITFALLS_SIM_ONE b) {                \
    const float x = a, y = b;                                                                 \
    return formula;                                                                           \
  }                                                                                           \
  PITFALLS_SIM_INLINE PITFALLS_SIM_TWO __h##word##2(PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b) { \
    return {__h##word(a.x, b.x) ? 1 : 0, __h##word(a.y, b.y) ? 1 : 0};                        \
  }                                                                                           \
  PITFALLS_SIM_INLINE unsigned __h##word##2_mask(PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b) {    \
    return (__h##word(a.x, b.x) ? 0xFFFFU : 0) | (__h##word(a.y, b.y) ? 0xFFFF0000U : 0);     \
  }                                                                                           \
  PITFALLS_SIM_INLINE bool __hb##word##2(PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b) {            \
    return __h##word(a.x, b.x) && __h##word(a.y, b.y);                                        \
  }

/// With a NaN the plain one is false, and the one that ends in u is true.
#define PITFALLS_SIM_COMPARISONS(word, formula)                       \
  PITFALLS_SIM_COMPARISON(word, !std::isunordered(x, y) && (formula)) \
  PITFALLS_SIM_COMPARISON(word##u, std::isunordered(x, y) || (formula))

#define PITFALLS_SIM_OPERATOR(sign, word)                                          \
  PITFALLS_SIM_INLINE bool operator sign(PITFALLS_SIM_ONE a, PITFALLS_SIM_ONE b) { \
    return __h##word(a, b);                                                        \
  }                                                                                \
  PITFALLS_SIM_INLINE bool operator sign(PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b) { \
    return __hb##word##2(a, b);                                                    \
  }

PITFALLS_SIM_COMPARISONS(eq, x == y)
PITFALLS_SIM_COMPARISONS(ne, x != y)
PITFALLS_SIM_COMPARISONS(lt, x < y)
PITFALLS_SIM_COMPARISONS(le, x <= y)
PITFALLS_SIM_COMPARISONS(gt, x > y)
PITFALLS_SIM_COMPARISONS(ge, x >= y)

PITFALLS_SIM_OPERATOR(==, eq)
PITFALLS_SIM_OPERATOR(!=, neu)
PITFALLS_SIM_OPERATOR(<, lt)
PITFALLS_SIM_OPERATOR(<=, le)
PITFALLS_SIM_OPERATOR(>, gt)
PITFALLS_SIM_OPERATOR(>=, ge)

#undef PITFALLS_SIM_OPERATOR
#undef PITFALLS_SIM_COMPARISONS
#undef PITFALLS_SIM_COMPARISON

PITFALLS_SIM_INLINE bool __hisnan(PITFALLS_SIM_ONE a) {
  return __hneu(a, a);
}

PITFALLS_SIM_INLINE PITFALLS_SIM_TWO __hisnan2(PITFALLS_SIM_TWO a) {
  return __hneu2(a, a);
}

/// -1 for the negative one.
PITFALLS_SIM_INLINE int __hisinf(PITFALLS_SIM_ONE a) {
  const float x = a;
  return std::isinf(x) ? (x < 0 ? -1 : 1) : 0;
}

/// @file
/// Arithmetic and maths, on one number and on a pair. Included once for each format: see
/// define.hpp.

// Each of these takes the two functions' names, and a formula in the doubles x, y and z.

#define PITFALLS_SIM_UNARY(name, pair_name, formula)                   \
  PITFALLS_SIM_INLINE PITFALLS_SIM_ONE name(PITFALLS_SIM_ONE a) {      \
    const double x = a;                                                \
    return formula;                                                    \
  }                                                                    \
  PITFALLS_SIM_INLINE PITFALLS_SIM_TWO pair_name(PITFALLS_SIM_TWO a) { \
    return {name(a.x), name(a.y)};                                     \
  }

#define PITFALLS_SIM_BINARY(name, pair_name, formula)                                      \
  PITFALLS_SIM_INLINE PITFALLS_SIM_ONE name(PITFALLS_SIM_ONE a, PITFALLS_SIM_ONE b) {      \
    const double x = a, y = b;                                                             \
    return formula;                                                                        \
  }                                                                                        \
  PITFALLS_SIM_INLINE PITFALLS_SIM_TWO pair_name(PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b) { \
    return {name(a.x, b.x), name(a.y, b.y)};                                               \
  }

#define PITFALLS_SIM_TERNARY(name, pair_name, formula)                                   \
  PITFALLS_SIM_INLINE PITFALLS_SIM_ONE name(PITFALLS_SIM_ONE a, PITFALLS_SIM_ONE b,      \
                                            PITFALLS_SIM_ONE c) {                        \
    const double x = a, y = b, z = c;                                                    \
    return formula;                                                                      \
  }                                                                                      \
  PITFALLS_SIM_INLINE PITFALLS_SIM_TWO pair_name(PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b, \
                                                 PITFALLS_SIM_TWO c) {                   \
    return {name(a.x, b.x, c.x), name(a.y, b.y, c.y)};                                   \
  }

#define PITFALLS_SIM_WITH_VARIANTS(stem, formula)     \
  PITFALLS_SIM_BINARY(stem, stem##2, formula)         \
  PITFALLS_SIM_BINARY(stem##_rn, stem##2_rn, formula) \
  PITFALLS_SIM_BINARY(stem##_sat, stem##2_sat, pitfalls_sim::narrow::saturated(formula))

PITFALLS_SIM_WITH_VARIANTS(__hadd, (x + y))
PITFALLS_SIM_WITH_VARIANTS(__hsub, (x - y))
PITFALLS_SIM_WITH_VARIANTS(__hmul, (x * y))
PITFALLS_SIM_BINARY(__hdiv, __h2div, x / y)
PITFALLS_SIM_BINARY(__hmin, __hmin2, pitfalls_sim::lesser_of(x, y))
PITFALLS_SIM_BINARY(__hmax, __hmax2, pitfalls_sim::greater_of(x, y))
PITFALLS_SIM_BINARY(__hmin_nan, __hmin2_nan,
                    pitfalls_sim::narrow::nan_or(pitfalls_sim::lesser_of(x, y), x, y))
PITFALLS_SIM_BINARY(__hmax_nan, __hmax2_nan,
                    pitfalls_sim::narrow::nan_or(pitfalls_sim::greater_of(x, y), x, y))
PITFALLS_SIM_TERNARY(__hfma, __hfma2, pitfalls_sim::narrow::fused(x, y, z))
PITFALLS_SIM_TERNARY(__hfma_sat, __hfma2_sat,
                     pitfalls_sim::narrow::saturated(pitfalls_sim::narrow::fused(x, y, z)))
PITFALLS_SIM_TERNARY(__hfma_relu, __hfma2_relu,
                     pitfalls_sim::narrow::rectified(pitfalls_sim::narrow::fused(x, y, z)))

PITFALLS_SIM_UNARY(__hneg, __hneg2, -x)
PITFALLS_SIM_UNARY(__habs, __habs2, std::fabs(x))
PITFALLS_SIM_UNARY(htrunc, h2trunc, std::trunc(x))
PITFALLS_SIM_UNARY(hceil, h2ceil, std::ceil(x))
PITFALLS_SIM_UNARY(hfloor, h2floor, std::floor(x))
PITFALLS_SIM_UNARY(hrint, h2rint, std::rint(x))
PITFALLS_SIM_UNARY(hrcp, h2rcp, 1 / x)
PITFALLS_SIM_UNARY(hsqrt, h2sqrt, std::sqrt(x))
PITFALLS_SIM_UNARY(hrsqrt, h2rsqrt, 1 / std::sqrt(x))
PITFALLS_SIM_UNARY(hexp, h2exp, std::exp(x))
PITFALLS_SIM_UNARY(hexp2, h2exp2, std::exp2(x))
PITFALLS_SIM_UNARY(hexp10, h2exp10, std::pow(10.0, x))
PITFALLS_SIM_UNARY(hlog, h2log, std::log(x))
PITFALLS_SIM_UNARY(hlog2, h2log2, std::log2(x))
PITFALLS_SIM_UNARY(hlog10, h2log10, std::log10(x))
PITFALLS_SIM_UNARY(hsin, h2sin, std::sin(x))
PITFALLS_SIM_UNARY(hcos, h2cos, std::cos(x))
PITFALLS_SIM_UNARY(htanh, h2tanh, std::tanh(x))
PITFALLS_SIM_UNARY(htanh_approx, h2tanh_approx, std::tanh(x))

PITFALLS_SIM_UNARY(operator+, operator+, x)
PITFALLS_SIM_UNARY(operator-, operator-, -x)
PITFALLS_SIM_BINARY(operator+, operator+, (x + y))
PITFALLS_SIM_BINARY(operator-, operator-, (x - y))
PITFALLS_SIM_BINARY(operator*, operator*, (x * y))
PITFALLS_SIM_BINARY(operator/, operator/, (x / y))

#undef PITFALLS_SIM_WITH_VARIANTS
#undef PITFALLS_SIM_TERNARY
#undef PITFALLS_SIM_BINARY
#undef PITFALLS_SIM_UNARY

/// a * b + c, with each pair as a complex number.
PITFALLS_SIM_INLINE PITFALLS_SIM_TWO __hcmadd(PITFALLS_SIM_TWO a, PITFALLS_SIM_TWO b,
                                              PITFALLS_SIM_TWO c) {
  return {__hfma(-a.y, b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and operators

#define PITFALLS_SIM_ASSIGNMENT(T, sign)                  \
  PITFALLS_SIM_INLINE T& operator sign## = (T & a, T b) { \
    return a = a sign b;                                  \
  }

#define PITFALLS_SIM_STEP(T, sign, ...)                  \
  PITFALLS_SIM_INLINE T& operator sign##sign(T& a) {     \
    return a = a sign T{__VA_ARGS__};                    \
  }                                                      \
  PITFALLS_SIM_INLINE T operator sign##sign(T& a, int) { \
    const T before = a;                                  \
    a = before sign T{__VA_ARGS__};                      \
    return before;                                       \
  }

// NOLINTEND(bugprone-macro-parentheses)

#define PITFALLS_SIM_ASSIGNMENTS(T, ...) \
  PITFALLS_SIM_ASSIGNMENT(T, +)          \
  PITFALLS_SIM_ASSIGNMENT(T, -)          \
  PITFALLS_SIM_ASSIGNMENT(T, *)          \
  PITFALLS_SIM_ASSIGNMENT(T, /)          \
  PITFALLS_SIM_STEP(T, +, __VA_ARGS__)   \
  PITFALLS_SIM_STEP(T, -, __VA_ARGS__)

PITFALLS_SIM_ASSIGNMENTS(PITFALLS_SIM_ONE, 1)
PITFALLS_SIM_ASSIGNMENTS(PITFALLS_SIM_TWO, 1, 1)

#undef PITFALLS_SIM_ASSIGNMENTS
#undef PITFALLS_SIM_STEP
#undef PITFALLS_SIM_ASSIGNMENT

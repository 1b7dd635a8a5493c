// The conversions and the arithmetic that round as their names say.
#include <math_constants.h>

#include <climits>

#include "show.cuh"

#define EACH_WAY(stem, ...) \
  stem##_rn(__VA_ARGS__), stem##_rz(__VA_ARGS__), stem##_ru(__VA_ARGS__), stem##_rd(__VA_ARGS__)
#define SHOW_EACH_WAY(stem, ...) show(#stem " of " #__VA_ARGS__, EACH_WAY(stem, __VA_ARGS__))

__global__ void edges(float one, float not_a_number) {
  SHOW_EACH_WAY(__float2int, 2.5F * one);
  SHOW_EACH_WAY(__float2int, -3.5F * one);
  SHOW_EACH_WAY(__float2int, 3e9F * one);
  SHOW_EACH_WAY(__float2uint, -0.75F * one);
  SHOW_EACH_WAY(__float2ll, -CUDART_INF_F * one);
  SHOW_EACH_WAY(__float2ull, 1e30F * one);
  SHOW(__float2int_rn(not_a_number), __float2uint_rz(not_a_number));
  SHOW(__float2ll_rn(not_a_number), __float2ull_rz(not_a_number));
  SHOW(__double2int_rn(not_a_number), __double2uint_rz(not_a_number), __double2ll_ru(not_a_number));
  SHOW_EACH_WAY(__int2float, opaque(16777217));
  SHOW_EACH_WAY(__ull2float, opaque(ULLONG_MAX));
  SHOW_EACH_WAY(__ull2double, opaque(0ULL));
  SHOW_EACH_WAY(__double2float, 1e300 * one);
  SHOW_EACH_WAY(__double2float, -1e-300 * one);
  SHOW_EACH_WAY(__fsub, one, opaque(1.0F));
  SHOW_EACH_WAY(__fmul, CUDART_MAX_NORMAL_F, 2 * one);
  SHOW_EACH_WAY(__fdiv, one, 3);
  SHOW_EACH_WAY(__dsqrt, 2.0 * one);
  SHOW(__float_as_int(-one), __int_as_float(0x40490FDB), __uint_as_float(1));
  SHOW(__double2hiint(-0.1 * one), __double2loint(-0.1 * one), __hiloint2double(0x40000000, -1));
  SHOW(CUDART_PI_F, CUDART_PI, CUDART_LN2_F, CUDART_SQRT_HALF, CUDART_MIN_DENORM_F,
       CUDART_NEG_ZERO);
}

// Every NaN counts as the same, as a processor and a GPU give it different bits.
template <class... T>
__device__ unsigned long long mixed(T... results) {
  unsigned long long digest = 0;
  const auto add = [&digest](auto result) {
    if constexpr (std::is_floating_point_v<decltype(result)>) {
      digest = scrambled(digest + (isnan(result) ? 1 : __double_as_longlong(result)));
    } else {
      digest = scrambled(digest + result);
    }
  };
  (add(results), ...);
  return digest;
}

// Numbers of either sign, between 2^-6 and 2^66.
__device__ double made_up(unsigned long long seed) {
  const auto bits = static_cast<long long>(scrambled(seed));
  return ldexp(static_cast<double>(bits >> 11), static_cast<int>(scrambled(bits) % 72) - 57);
}

// The operands may be the doubles x, y and z, the floats a, b and c, and the integer n.
#define DIGEST(stem, ...)                                                                        \
  show_digest(#stem, 1024, [](unsigned i) {                                                      \
    [[maybe_unused]] const double x = made_up(i), y = made_up(i + 5000), z = made_up(i + 10000); \
    [[maybe_unused]] const float a = x, b = y, c = z;                                            \
    [[maybe_unused]] const long long n = static_cast<long long>(scrambled(i)) >> i % 48;         \
    return mixed(EACH_WAY(stem, __VA_ARGS__));                                                   \
  })

__global__ void digests() {
  DIGEST(__float2int, a);
  DIGEST(__float2uint, a);
  DIGEST(__float2ll, a);
  DIGEST(__float2ull, a);
  DIGEST(__double2int, x);
  DIGEST(__double2uint, x);
  DIGEST(__double2ll, x);
  DIGEST(__double2ull, x);
  DIGEST(__double2float, x);
  DIGEST(__int2float, n);
  DIGEST(__uint2float, n);
  DIGEST(__ll2float, n);
  DIGEST(__ull2float, n);
  DIGEST(__ll2double, n);
  DIGEST(__ull2double, n);
  DIGEST(__fadd, a, b);
  DIGEST(__fsub, a, b);
  DIGEST(__fmul, a, b);
  DIGEST(__fdiv, a, b);
  DIGEST(__frcp, a);
  DIGEST(__fsqrt, a);
  DIGEST(__fmaf, a, b, c);
  DIGEST(__dadd, x, y);
  DIGEST(__dsub, x, y);
  DIGEST(__dmul, x, y);
  DIGEST(__ddiv, x, y);
  DIGEST(__drcp, x);
  DIGEST(__dsqrt, x);
  DIGEST(__fma, x, y, z);
  show_digest("__frsqrt_rn", 1024, [](unsigned i) { return mixed(__frsqrt_rn(made_up(i))); });
}

int main() {
  edges<<<1, 1>>>(1, NAN);
  digests<<<1, 32>>>();
  return finish();
}

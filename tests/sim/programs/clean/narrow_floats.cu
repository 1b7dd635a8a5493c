// half and bfloat16: edges as bits, and digests over all their values or many pairs of them.
// Architecture: 80
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "show.cuh"

__device__ unsigned short bits(half x) {
  return __half_as_ushort(x);
}

__device__ unsigned short bits(nv_bfloat16 x) {
  return __bfloat16_as_ushort(x);
}

__device__ unsigned bits(const half2& x) {
  return bits(x.y) * 0x10000U + bits(x.x);
}

__device__ unsigned bits(const nv_bfloat162& x) {
  return bits(x.y) * 0x10000U + bits(x.x);
}

#define EACH_WAY(stem, x) stem##_rn(x), stem##_rz(x), stem##_ru(x), stem##_rd(x)
#define SHOW_BITS(...) show_bits(#__VA_ARGS__, __VA_ARGS__)

template <class... T>
__device__ void show_bits(const char* what, const T&... values) {
  show(what, bits(values)...);
}

__global__ void conversions(float one) {
  SHOW_BITS(half(0.1F * one), half(65519 * one), half(65520 * one), half(-0.0F * one),
            half(NAN * one));
  SHOW_BITS(half(0x1p-24F * one), half(0x1p-25F * one), half(0x1.8p-24F * one), half(2049 * one));
  SHOW_BITS(__double2half(2049.0000001 * one), __double2bfloat16(257.0000001 * one));
  SHOW_BITS(nv_bfloat16(0.1F * one), nv_bfloat16(3.4e38F * one), nv_bfloat16(1e-40F * one));
  SHOW_BITS(EACH_WAY(__float2half, -1e6F * one));
  SHOW_BITS(EACH_WAY(__float2half, 1e-10F * one));
  SHOW_BITS(EACH_WAY(__ll2bfloat16, opaque((1LL << 62) + (1LL << 54) + 1)));
  SHOW(EACH_WAY(__half2int, half(-2.5F * one)), __half2short_rz(half(4e4F * one)));
  SHOW(static_cast<int>(half(NAN * one)), static_cast<unsigned char>(half(300 * one)));
  SHOW_BITS(CUDART_MAX_NORMAL_FP16, CUDART_ONE_BF16, nv_bfloat16(half(1.5F * one)));
}

__global__ void pairs(float one) {
  const half2 a = __floats2half2_rn(one, 2), b = make_half2(3, 4);
  SHOW_BITS(__lows2half2(a, b), __highs2half2(a, b), __lowhigh2highlow(a), __high2half2(a));
  SHOW_BITS(__half2half2(__low2half(b)), __float22half2_rn(__half22float2(a)),
            __float2half2_rn(one));
  SHOW_BITS(a + b, a - b, a * b, a / b, -a, __hfma2(a, b, a), __hcmadd(a, b, a), h2sqrt(b));
  const half2 c = __halves2half2(a.x, b.y);
  SHOW(a == c, a != c, a != b, a < b, a <= c, __heq2_mask(a, c), bits(__hlt2(a, c)));
  const nv_bfloat162 d = __floats2bfloat162_rn(one, -2);
  SHOW_BITS(d * d + d, __habs2(d), __bfloat162bfloat162(__high2bfloat16(d)));
}

template <class T>
__global__ void operators(float one) {
  T x = one;
  x += 2;
  x *= T(1.5F);
  x--;
  const T before = x++;
  const float widened = x / T(7);
  const T zero = 0.0F * one, not_a_number = NAN * one;
  SHOW(bits(before), bits(x), widened, x > before, static_cast<bool>(-zero), static_cast<int>(x));
  SHOW(not_a_number != x, __hne(not_a_number, x), __hgeu(not_a_number, x), __hisinf(-x / zero));
  SHOW_BITS(__hmax(not_a_number, x), __hmax_nan(not_a_number, x), __hmin(zero, -zero));
  SHOW_BITS(__hneg(not_a_number), __habs(not_a_number), __hadd_sat(not_a_number, x));
  printf("about: %.2g %.2g %.2g %.2g %.2g %.2g\n", float(hexp(x)), float(hlog(x)), float(hsin(x)),
         float(hrsqrt(x)), float(hrcp(x)), float(hlog2(x)));
}

template <class T>
__device__ T from_bits(unsigned short word) {
  if constexpr (std::is_same_v<T, half>) {
    return __ushort_as_half(word);
  } else {
    return __ushort_as_bfloat16(word);
  }
}

template <class... T>
__device__ unsigned long long mixed(T... results) {
  unsigned long long digest = 0;
  ((digest = scrambled(digest + results)), ...);
  return digest;
}

template <class... T>
__device__ unsigned long long mixed_bits(T... results) {
  return mixed(bits(results)...);
}

// The expression may use x, which takes every value, and y, z, real and whole, which are made up.
#define DIGEST(...)                                                                  \
  show_digest(#__VA_ARGS__, 0x10000, [](unsigned i) {                                \
    [[maybe_unused]] const unsigned long long word = scrambled(i);                   \
    [[maybe_unused]] const T x = from_bits<T>(i), y = from_bits<T>(word),            \
                             z = from_bits<T>(word >> 16);                           \
    [[maybe_unused]] const float real = __uint_as_float(word >> 32);                 \
    [[maybe_unused]] const long long whole = static_cast<long long>(word) >> i % 64; \
    return __VA_ARGS__;                                                              \
  })

template <class T>
__global__ void arithmetic() {
  DIGEST(__hisnan(x) ? 0 : __float_as_uint(x));
  DIGEST(mixed_bits(__hadd(x, y), __hsub(x, y), __hmul(x, y)));
  DIGEST(bits(__hdiv(x, y)));
  DIGEST(bits(__hfma(x, y, z)));
  DIGEST(bits(__hfma_relu(x, y, z)));
  DIGEST(mixed_bits(__hadd_sat(x, y), __hmul_sat(x, y), __hfma_sat(x, y, z)));
  DIGEST(mixed_bits(__hmin(x, y), __hmax(x, y), __hmin_nan(x, y), __hmax_nan(x, y)));
  DIGEST(mixed_bits(htrunc(x), hceil(x), hfloor(x), hrint(x)));
  DIGEST(mixed(__heq(x, y), __hne(x, y), __hlt(x, y), __hge(x, y), __hleu(x, y), __hgtu(x, y)));
}

__global__ void half_conversions() {
  using T = half;
  DIGEST(mixed_bits(EACH_WAY(__float2half, real)));
  DIGEST(mixed_bits(EACH_WAY(__ll2half, whole), EACH_WAY(__ushort2half, i)));
  DIGEST(mixed(EACH_WAY(__half2int, x), EACH_WAY(__half2ushort, x), EACH_WAY(__half2ull, x)));
}

__global__ void bfloat16_conversions() {
  using T = nv_bfloat16;
  DIGEST(mixed_bits(EACH_WAY(__float2bfloat16, real)));
  DIGEST(mixed_bits(EACH_WAY(__ll2bfloat16, whole), EACH_WAY(__uint2bfloat16, word)));
  DIGEST(mixed(EACH_WAY(__bfloat162uint, x), EACH_WAY(__bfloat162short, x),
               EACH_WAY(__bfloat162ll, x)));
}

int main() {
  const half on_host = __float2half(0.1F);
  printf("on the host: %.9g\n", __half2float(on_host + on_host));
  conversions<<<1, 1>>>(1);
  pairs<<<1, 1>>>(1);
  operators<half><<<1, 1>>>(1);
  arithmetic<half><<<1, 32>>>();
  half_conversions<<<1, 32>>>();
  operators<nv_bfloat16><<<1, 1>>>(1);
  arithmetic<nv_bfloat16><<<1, 32>>>();
  bfloat16_conversions<<<1, 32>>>();
  return finish();
}

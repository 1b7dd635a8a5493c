// Device maths: which overload a call finds, the exact results, and a few digits of the others.
#include <algorithm>

#include "show.cuh"

using namespace std;

template <class... T>
__device__ void show_about(const char* what, T... values) {
  printf("%s:", what);
  ((isnan(values) ? printf(" nan") : printf(sizeof(T) == 4 ? " %.4g" : " %.11g", values)), ...);
  printf("\n");
}

#define ABOUT(...) show_about(#__VA_ARGS__, __VA_ARGS__)

__global__ void overloads(int one, float not_a_number) {
  SHOW(min(-one, 2), min(-one, 2U), max(-one, 2U), min(-1LL * one, 2ULL), max(3L, 4UL * one));
  SHOW(min(1.5F, 2.5 * one), max(1.5F, 2.5F * one), min(threadIdx.x + 7, 5), ::max('a', 'b'));
  SHOW(umin(one, 2), llmax(-one, -2), ullmin(-one, 2));
  SHOW(min(not_a_number, 1.0F), max(2.0F, not_a_number), fminf(not_a_number, 3));
  SHOW(min(0.0F * one, -0.0F * one), max(-0.0F * one, 0.0F * one));
  SHOW(::abs(-2.5F * one), ::abs(-3LL * one), ::sqrt(2.0F * one), ::sqrt(2 * one),
       ::floor(-0.5F * one));
  SHOW(sizeof(::exp(1.0F)), sizeof(::pow(1.0F, 2.0F)), sizeof(rsqrt(1.0F)), sizeof(normcdf(1.0F)));
}

__global__ void exact(float one) {
  SHOW(roundf(2.5F * one), rintf(2.5F * one), truncf(-2.7F * one), ceilf(-0.2F * one),
       lroundf(-2.5F * one));
  SHOW(fmodf(7.5F * one, -2), remainderf(7.5F * one, 2), fmaf(0.1F * one, 10, -1),
       ldexpf(one, -140));
  SHOW(copysignf(3, -one), nextafterf(one, 2), fdimf(one, 3), ilogbf(1000 * one));
  SHOW(__saturatef(-one), __saturatef(0.25F * one), __saturatef(2 * one), __saturatef(NAN * one));
  SHOW(sinpif(one), sinpif(-2 * one), sinpif(1.5F * one), cospif(0.5F * one), cospi(1e15 + one));
  SHOW(rsqrtf(0 * one), erfinvf(one), erfinvf(2 * one), erfcinv(2.0 * one), normcdfinvf(0 * one));
  SHOW(__fdividef(one, 0x1p127F * one), __powf(-2 * one, 2 * one), __logf(0 * one));
}

__global__ void approximate(float x, double y) {
  ABOUT(sinf(x), cosf(x), tanf(x), expf(x), logf(x), powf(x, 2.5F), tanhf(x), erff(x), tgammaf(x));
  ABOUT(__sinf(x), __cosf(x), __tanf(x), __expf(x), __exp10f(x), __powf(x, 2.5F), __fdividef(1, x));
  ABOUT(__logf(x), __log2f(x), __log10f(x), fdividef(2, x));
  ABOUT(rsqrtf(x), rcbrtf(-x), sinpif(x), cospif(x), exp10f(x), rhypotf(x, 2));
  ABOUT(rsqrt(y), rcbrt(-y), sinpi(y + 100), cospi(-y), rhypot(y, 2));
  ABOUT(norm3df(x, 2, 3), rnorm3df(x, 2, 3), norm4df(x, 2, 3, 4), rnorm4df(x, 2, 3, 4),
        norm3df(3e30F, 4e30F, x));
  ABOUT(erfinvf(x), erfinvf(-x / 10), erfcinvf(x), erfcinvf(1e-30F * x), erfcxf(x),
        erfcxf(100 * x));
  ABOUT(erfinv(y), erfinv(0.5 * y), erfinv(1e-20 * y), erfcinv(1e-300 * y), erfcinv(1 + y));
  ABOUT(erfcx(-y), erfcx(30 * y), erfcx(40 * y), erfcx(1e200 * y));
  ABOUT(normcdff(x), normcdfinvf(x), normcdf(-10 * y), normcdfinv(y / 1000));
  ABOUT(cyl_bessel_i0f(x), cyl_bessel_i1f(-x), cyl_bessel_i0(100 * y), cyl_bessel_i1(y), j0f(x),
        y1f(x));
  const float coordinates[] = {x, 1, 2, 3, 4};
  ABOUT(normf(5, coordinates), rnormf(5, coordinates));
}

struct Parts {
  float sine, cosine, whole, fast_sine, fast_cosine;
  double sine_of_turn, cosine_of_turn;
  int exponent, quotient;
};

// What these store in device memory counts as written.
__global__ void through_pointers(float x, Parts* parts) {
  sincosf(x, &parts->sine, &parts->cosine);
  __sincosf(x, &parts->fast_sine, &parts->fast_cosine);
  sincospi(1.0 * x, &parts->sine_of_turn, &parts->cosine_of_turn);
  SHOW(modff(-x, &parts->whole), frexpf(x, &parts->exponent), remquof(x, 0.5F, &parts->quotient));
}

__global__ void report(const Parts* parts) {
  ABOUT(parts->sine, parts->cosine, parts->fast_sine, parts->fast_cosine);
  ABOUT(parts->sine_of_turn, parts->cosine_of_turn);
  SHOW(parts->whole, parts->exponent, parts->quotient);
}

int main() {
  printf("on the host: %d %g %.4g\n", min(3, 4), fmax(1.5, 2.0), rsqrtf(2));
  Parts* parts = nullptr;
  cudaMalloc(&parts, sizeof(Parts));
  overloads<<<1, 1>>>(1, NAN);
  exact<<<1, 1>>>(1);
  approximate<<<1, 1>>>(0.7F, 0.7);
  through_pointers<<<1, 1>>>(2.375F, parts);
  report<<<1, 1>>>(parts);
  cudaFree(parts);
  return finish();
}

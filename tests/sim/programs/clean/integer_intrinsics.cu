// The intrinsics on integers: at their edges, and as digests over made-up operands.
#include <climits>

#include "show.cuh"

__global__ void edges(int zero, int lowest, int highest) {
  SHOW(__clz(zero), __clz(highest), __clzll(zero), __ffs(zero), __ffs(lowest), __ffsll(lowest));
  SHOW(__popc(highest), __popcll(lowest), __brev(highest), __brevll(highest));
  SHOW(__mulhi(lowest, lowest), __mul24(highest, highest), __umul24(highest, highest));
  SHOW(__hadd(highest, highest), __rhadd(lowest, highest), __hadd(lowest, highest));
  SHOW(__sad(lowest, highest, 1), __usad(zero, highest, 1), __dp4a(lowest, lowest, highest));
  SHOW(__byte_perm(0x33221100 + zero, 0x77665544, 0x0527));
  SHOW(__funnelshift_l(highest, 1, 32 + zero), __funnelshift_lc(highest, 1, 40 + zero));
  SHOW(__fns(0xF0 + zero, 0, 2), __fns(0xF0 + zero, 6, -2), __fns(0xF0 + zero, 3, 0),
       __fns(0xF0 + zero, 6, 3));
  SHOW(__dp4a(make_char4(1, -2, 3, -4), make_char4(5, 6, 7, 8), zero));
  SHOW(__dp2a_hi(make_ushort2(1000, 2), make_uchar4(5, 6, 7, 8), 1U));
}

// The expression may use the words a, b and c, the same as the ints i, j and k, and x and y of 64
// bits.
#define DIGEST(...)                                                               \
  show_digest(#__VA_ARGS__, 1024, [](unsigned n) {                                \
    [[maybe_unused]] const unsigned long long x = scrambled(n), y = scrambled(x); \
    [[maybe_unused]] const unsigned a = x, b = x >> 32, c = y;                    \
    [[maybe_unused]] const int i = a, j = b, k = c;                               \
    return __VA_ARGS__;                                                           \
  })

__global__ void digests() {
  DIGEST(__clz(a >> b % 32) + 100 * __clzll(x >> c % 64));
  DIGEST(__ffs(a << b % 32) + 100 * __ffsll(x << c % 64));
  DIGEST(__popc(a) + 100 * __popcll(x));
  DIGEST(__brev(a) + __brevll(y));
  DIGEST(__fns(a, b % 32, static_cast<int>(c % 17) - 8));
  DIGEST(__byte_perm(a, b, c & 0x7777));
  DIGEST(__byte_perm(a, b, c));
  DIGEST(__funnelshift_l(a, b, c % 70));
  DIGEST(__funnelshift_lc(a, b, c % 70));
  DIGEST(__funnelshift_r(a, b, c % 70));
  DIGEST(__funnelshift_rc(a, b, c % 70));
  DIGEST(__mulhi(i, j));
  DIGEST(__umulhi(a, b));
  DIGEST(__mul64hi(x, y));
  DIGEST(__umul64hi(x, y));
  DIGEST(__mul24(i, j));
  DIGEST(__umul24(a, b));
  DIGEST(__hadd(i, j));
  DIGEST(__rhadd(i, j));
  DIGEST(__uhadd(a, b));
  DIGEST(__urhadd(a, b));
  DIGEST(__sad(i, j, c));
  DIGEST(__usad(a, b, c));
  DIGEST(__dp4a(i, j, k));
  DIGEST(__dp4a(a, b, c));
  DIGEST(__dp2a_lo(i, j, k));
  DIGEST(__dp2a_lo(a, b, c));
  DIGEST(__dp2a_hi(i, j, k));
  DIGEST(__dp2a_hi(a, b, c));
}

int main() {
  edges<<<1, 1>>>(0, INT_MIN, INT_MAX);
  digests<<<1, 32>>>();
  return finish();
}

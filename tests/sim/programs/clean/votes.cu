// Votes, matches, the active mask and a warp's reductions, in a whole warp and in one of 8 lanes.
// Architecture: 80
#include <climits>

#include "show.cuh"

__device__ unsigned own_warp() {
  return threadIdx.x < 32 ? 0xFFFFFFFF : 0xFF;
}

__global__ void votes() {
  const int thread = threadIdx.x;
  const unsigned warp = own_warp();
  SHOW_MASKS(__ballot_sync(warp, thread % 3));
  SHOW_MASKS(__ballot_sync(warp & (thread % 2 == 0 ? 0x55555555 : 0xAAAAAAAA), thread < 7));
  SHOW_THREADS(__any_sync(warp, thread == 33) != 0);
  SHOW_THREADS(__all_sync(warp, thread) != 0);
  SHOW_THREADS(__uni_sync(warp, thread < 5) != 0);
}

__global__ void matches() {
  const int thread = threadIdx.x;
  const unsigned warp = own_warp();
  SHOW_MASKS(__match_any_sync(warp, thread / 6));
  SHOW_MASKS(__match_any_sync(warp, (thread / 12LL) << 40));
  SHOW_MASKS(__match_any_sync(warp, thread < 4 ? 0.0F : -0.0F));
  SHOW_MASKS(__match_any_sync(warp, thread < 36 ? 0.5 : 1.5));
  int all_equal = -1;
  SHOW_MASKS(__match_all_sync(warp, thread < 20, &all_equal));
  SHOW_THREADS(all_equal != 0);
}

__global__ void active_lanes() {
  SHOW_MASKS(__activemask());
  unsigned in_branch = 0;
  if (threadIdx.x % 32 < 5) {
    in_branch = __activemask();
  }
  SHOW_MASKS(in_branch);
}

__global__ void reductions() {
  const int thread = threadIdx.x;
  const unsigned warp = own_warp();
  SHOW_THREADS(__reduce_add_sync(warp, thread - 20));
  SHOW_THREADS(__reduce_add_sync(warp, INT_MAX));
  SHOW_THREADS(__reduce_min_sync(warp, 10 - thread));
  SHOW_THREADS(__reduce_max_sync(warp, 10 - thread));
  SHOW_MASKS(__reduce_min_sync(warp, 10U - thread));
  SHOW_MASKS(__reduce_max_sync(warp, 10U - thread));
  SHOW_MASKS(__reduce_and_sync(warp, threadIdx.x | 64));
  SHOW_MASKS(__reduce_or_sync(warp, threadIdx.x));
  SHOW_MASKS(__reduce_xor_sync(warp, threadIdx.x * threadIdx.x));
}

int main() {
  votes<<<1, 40>>>();
  matches<<<1, 40>>>();
  active_lanes<<<1, 40>>>();
  reductions<<<1, 40>>>();
  return finish();
}

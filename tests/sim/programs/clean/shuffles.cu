// The four shuffles, with each type, with widths, and with arguments out of range.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "show.cuh"

constexpr unsigned full = 0xFFFFFFFF;

__global__ void sources() {
  const int lane = threadIdx.x;
  SHOW_THREADS(__shfl_sync(full, lane, 5));
  SHOW_THREADS(__shfl_sync(full, lane, 31 - lane));
  SHOW_THREADS(__shfl_sync(full, lane, 37));
  SHOW_THREADS(__shfl_sync(full, lane, lane - 1));
  SHOW_THREADS(__shfl_sync(full, lane, 11, 8));
  SHOW_THREADS(__shfl_sync(full, lane, 3, 1));
  SHOW_THREADS(__shfl_up_sync(full, lane, 3));
  SHOW_THREADS(__shfl_up_sync(full, lane, 3, 8));
  SHOW_THREADS(__shfl_up_sync(full, lane, opaque(33)));
  SHOW_THREADS(__shfl_down_sync(full, lane, 3));
  SHOW_THREADS(__shfl_down_sync(full, lane, 3, 4));
  SHOW_THREADS(__shfl_down_sync(full, lane, lane % 3, 16));
  SHOW_THREADS(__shfl_down_sync(full, lane, opaque(34)));
  SHOW_THREADS(__shfl_xor_sync(full, lane, 5));
  SHOW_THREADS(__shfl_xor_sync(full, lane, 9, 8));
  SHOW_THREADS(__shfl_xor_sync(full, lane, opaque(33)));
}

__global__ void types() {
  const int lane = threadIdx.x;
  SHOW_THREADS(__shfl_sync(full, 4000000000U + lane, 1));
  SHOW_THREADS(__shfl_sync(full, -(1L << 40) - lane, 2));
  SHOW_THREADS(__shfl_sync(full, (1UL << 41) + lane, 3));
  SHOW_THREADS(__shfl_sync(full, -(1LL << 42) - lane, 4));
  SHOW_THREADS(__shfl_sync(full, (1ULL << 43) + lane, 5));
  SHOW_THREADS(__shfl_sync(full, 0.25F * lane, 6));
  SHOW_THREADS(__shfl_sync(full, 1e12 + lane, 7));
  SHOW_THREADS(__shfl_sync(full, static_cast<short>(-lane), 8));
  SHOW_THREADS(__shfl_sync(full, lane == 9, 9));
  SHOW_THREADS(sizeof(__shfl_sync(full, 'c', 0)));
  SHOW_THREADS(__half2float(__shfl_sync(full, __int2half_rn(lane), 10)));
  SHOW_THREADS(__high2float(__shfl_xor_sync(full, __floats2half2_rn(0, lane >> 4), 16)));
  SHOW_THREADS(__bfloat162float(__shfl_up_sync(full, __int2bfloat16_rn(lane / 8), 8)));
  SHOW_THREADS(__low2float(__shfl_down_sync(full, __floats2bfloat162_rn(lane >> 3, 0), 8)));
}

__global__ void patterns() {
  const int lane = threadIdx.x % warpSize;
  int sum = threadIdx.x;
  for (int distance = 16; distance > 0; distance /= 2) {
    sum += __shfl_xor_sync(full, sum, distance);
  }
  SHOW_THREADS(sum);

  int running = 1;
  for (int distance = 1; distance < warpSize; distance *= 2) {
    const int before = __shfl_up_sync(full, running, distance);
    running += lane >= distance ? before : 0;
  }
  SHOW_THREADS(running);

  int in_branch = 0;
  if (lane < 10) {
    in_branch = __shfl_sync(0x000003FF, lane, 9);
  } else {
    in_branch = __shfl_sync(0xFFFFFC00, -lane, 10);
  }
  SHOW_THREADS(in_branch);
}

int main() {
  sources<<<1, 32>>>();
  types<<<1, 32>>>();
  patterns<<<1, 64>>>();
  return finish();
}

// A thread that spins on a flag lets the one that sets it run. The grids fit on any GPU at once.
// Architecture: 70
#include "show.cuh"

// The threads take turns against the order of their numbers, within warps and across them.
__global__ void within_a_block() {
  __shared__ volatile int turn;
  __shared__ int trail;
  if (threadIdx.x == 0) {
    turn = blockDim.x - 1;
    trail = 0;
  }
  __syncthreads();
  while (turn != threadIdx.x) {
    __nanosleep(20);
  }
  __threadfence_block();
  const int before = trail;
  trail = before + 2;
  __threadfence_block();
  turn = static_cast<int>(threadIdx.x) - 1;
  SHOW_THREADS(before);
}

constexpr int blocks = 4;
__device__ int is_ready[blocks];
__device__ int sums[blocks];

// Each block waits for the next.
__global__ void across_blocks() {
  const int next = blockIdx.x + 1;
  int sum = 10 * next;
  if (next < blocks) {
    while (atomicAdd(&is_ready[next], 0) == 0) {
    }
    __threadfence();
    sum += sums[next];
  }
  sums[blockIdx.x] = sum;
  __threadfence();
  atomicExch(&is_ready[blockIdx.x], 1);
}

__global__ void on_the_clock() {
  const long long start = clock64();
  while (clock64() - start < 100000) {
  }
  SHOW(sums[0], sums[1], sums[2], sums[3]);
}

int main() {
  within_a_block<<<1, 40>>>();
  across_blocks<<<blocks, 1>>>();
  on_the_clock<<<1, 1>>>();
  return finish();
}

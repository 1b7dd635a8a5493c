// A sum in one launch: the block that finishes last adds up what all the others stored.
#include "show.cuh"

constexpr int blocks = 50, threads = 64;

__device__ unsigned finished;
__device__ int partial_sums[blocks];

__device__ int block_sum(int value) {
  __shared__ int sum;
  if (threadIdx.x == 0) {
    sum = 0;
  }
  __syncthreads();
  atomicAdd(&sum, value);
  __syncthreads();
  return threadIdx.x == 0 ? sum : 0;
}

__global__ void sum_of_multiples(int factor) {
  __shared__ bool is_last;
  const int own = block_sum(factor * (blockIdx.x * threads + threadIdx.x));
  if (threadIdx.x == 0) {
    partial_sums[blockIdx.x] = own;
    __threadfence();
    is_last = atomicInc(&finished, blocks - 1) == blocks - 1;
  }
  __syncthreads();
  if (is_last) {
    const int total = block_sum(threadIdx.x < blocks ? partial_sums[threadIdx.x] : 0);
    if (threadIdx.x == 0) {
      SHOW(total);
    }
  }
}

int main() {
  sum_of_multiples<<<blocks, threads>>>(1);
  sum_of_multiples<<<blocks, threads>>>(3);
  return finish();
}

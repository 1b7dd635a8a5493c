// Grids and blocks in three dimensions: each thread runs once, and warps are cut along x first.
#include <initializer_list>

#include "show.cuh"

struct Tally {
  unsigned long long threads, index_sum, warps;
  uint3 last_thread, last_block;
};

__global__ void tally(Tally* result) {
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned threads = blockDim.x * blockDim.y * blockDim.z;
  atomicAdd(&result->threads, 1);
  atomicAdd(&result->index_sum, 1ULL * block * threads + thread);

  const unsigned first = thread / warpSize * warpSize;
  const unsigned lanes = min(threads - first, warpSize);
  const unsigned mask = 0xFFFFFFFF >> (warpSize - lanes);
  if (__shfl_sync(mask, thread, 0) == thread) {
    atomicAdd(&result->warps, 1);
  }
  if (thread == threads - 1 && block == gridDim.x * gridDim.y * gridDim.z - 1) {
    result->last_thread = threadIdx;
    result->last_block = blockIdx;
  }
}

struct Shape {
  dim3 grid, block;
};

int main() {
  Tally* result = nullptr;
  cudaMallocManaged(&result, sizeof(Tally));
  int status = 0;
  for (const Shape& shape :
       {Shape{1, 1}, Shape{3, 33}, Shape{{2, 3, 4}, {5, 6, 7}}, Shape{2, 1024}, Shape{1, {1, 1024}},
        Shape{1, {4, 4, 64}}, Shape{{1, 65535}, 1}, Shape{{1, 1, 65535}, 1}, Shape{70000, 1}}) {
    *result = {};
    tally<<<shape.grid, shape.block>>>(result);
    status |= finish();
    const auto [threads, index_sum, warps, thread, block] = *result;
    printf("%llu threads in %llu warps, indices add up to %llu, the last is %u,%u,%u of %u,%u,%u\n",
           threads, warps, index_sum, thread.x, thread.y, thread.z, block.x, block.y, block.z);
  }
  for (const Shape& shape : {Shape{0, 1}, Shape{1, 1025}, Shape{1, {32, 33}}, Shape{1, {1, 1, 65}},
                             Shape{{1, 65536}, 1}, Shape{{1, 1, 65536}, 1}}) {
    tally<<<shape.grid, shape.block>>>(result);
    puts(cudaGetLastError() == cudaSuccess ? "launched" : "refused");
  }
  cudaFree(result);
  return status;
}

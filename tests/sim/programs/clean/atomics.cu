// Each atomic function: what it returns and leaves, in global and shared memory, and in a crowd.
// Architecture: 70
#include <cuda_fp16.h>

#include <climits>

#include "show.cuh"

__device__ unsigned long long global_cell;

// Shows the old value and the new.
#define TRY(T, start, function, ...)                                 \
  do {                                                               \
    T* cell = static_cast<T*>(memory);                               \
    *cell = start;                                                   \
    const T old = function(cell, __VA_ARGS__);                       \
    show(#T " " #start ", " #function " " #__VA_ARGS__, old, *cell); \
  } while (false)

using ull = unsigned long long;

__device__ void try_each(void* memory) {
  TRY(int, INT_MAX, atomicAdd, 1);
  TRY(unsigned, 5, atomicAdd_block, ~5U);
  TRY(ull, 0xFFFFFFFF, atomicAdd_system, 1);
  TRY(float, 16777216, atomicAdd, 1);
  TRY(float, 1e-40F, atomicAdd, 1e-40F);
  TRY(double, 0.1, atomicAdd, 0.2);
  TRY(int, INT_MIN, atomicSub, 1);
  TRY(int, 0, atomicSub_block, INT_MIN);
  TRY(unsigned, 0, atomicSub_system, 1);
  TRY(int, 1, atomicExch, -2);
  TRY(ull, 1, atomicExch_block, 1ULL << 40);
  TRY(float, 1, atomicExch_system, -0.0F);
  TRY(int, 1, atomicMin, -1);
  TRY(unsigned, 1, atomicMin_block, ~0U);
  TRY(long long, 1, atomicMin_system, LLONG_MIN);
  TRY(int, -5, atomicMax, -7);
  TRY(ull, 1, atomicMax_block, ULLONG_MAX);
  TRY(unsigned, 2, atomicInc, 3);
  TRY(unsigned, 3, atomicInc_block, 3);
  TRY(unsigned, 9, atomicInc_system, 3);
  TRY(unsigned, 3, atomicDec, 3);
  TRY(unsigned, 0, atomicDec_block, 3);
  TRY(unsigned, 9, atomicDec_system, 3);
  TRY(int, 12, atomicAnd, 10);
  TRY(unsigned, 12, atomicOr_block, 10);
  TRY(ull, 12, atomicXor_system, ULLONG_MAX);
  TRY(int, -1, atomicCAS, -1, 7);
  TRY(unsigned, 1, atomicCAS_block, 2, 7);
  TRY(ull, 1ULL << 40, atomicCAS_system, 0, 7);
  TRY(unsigned short, 65535, atomicCAS, 65535, 7);
}

__global__ void alone() {
  __shared__ unsigned long long shared_cell;
  printf("in global memory\n");
  try_each(&global_cell);
  printf("in shared memory\n");
  try_each(&shared_cell);
}

struct Totals {
  int count, lowest, highest;
  unsigned wrapped, bits, ticket_sum;
  float halves;
  __half ones;
  __half2 pairs;
};

__global__ void in_a_crowd(Totals* totals) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  atomicAdd(&totals->ticket_sum, atomicAdd(&totals->count, 1));
  atomicMin(&totals->lowest, 7 - thread);
  atomicMax(&totals->highest, thread % 601);
  atomicInc(&totals->wrapped, 299);
  atomicXor(&totals->bits, 1U << thread % 29);
  atomicAdd(&totals->halves, 0.5F);
  atomicAdd(&totals->ones, __float2half(1));
  atomicAdd(&totals->pairs, __floats2half2_rn(0.25F, -2));
}

__global__ void report(const Totals* all) {
  SHOW(all->count, all->lowest, all->highest, all->wrapped, all->bits, all->ticket_sum);
  SHOW(all->halves, __half2float(all->ones), __low2float(all->pairs), __high2float(all->pairs));
}

int main() {
  Totals* totals = nullptr;
  cudaMalloc(&totals, sizeof(Totals));
  cudaMemset(totals, 0, sizeof(Totals));
  alone<<<1, 1>>>();
  in_a_crowd<<<25, 100>>>(totals);
  report<<<1, 1>>>(totals);
  cudaFree(totals);
  return finish();
}

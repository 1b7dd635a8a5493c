// No finding: a plain read that only seeds a compare-and-swap loop on the same cell.
#include "show.cuh"

__device__ float highest = -1;
__device__ double sum;

__device__ void atomic_max(float* address, float value) {
  int* cell = reinterpret_cast<int*>(address);
  int seen = *cell;
  int assumed = 0;
  do {
    assumed = seen;
    seen = atomicCAS(cell, assumed, __float_as_int(fmaxf(value, __int_as_float(assumed))));
  } while (seen != assumed);
}

__device__ void atomic_add(double* address, double value) {
  auto* cell = reinterpret_cast<unsigned long long*>(address);
  for (unsigned long long assumed = *cell;;) {
    const unsigned long long seen =
        atomicCAS(cell, assumed, __double_as_longlong(__longlong_as_double(assumed) + value));
    if (seen == assumed) {
      return;
    }
    assumed = seen;
  }
}

__global__ void combine() {
  __shared__ float highest_in_block;
  if (threadIdx.x == 0) {
    highest_in_block = -1;
  }
  __syncthreads();
  const int number = blockIdx.x * blockDim.x + threadIdx.x;
  atomic_max(&highest_in_block, 0.5F * (number * 37 % 201));
  atomic_add(&sum, 0.25 * number);
  __syncthreads();
  if (threadIdx.x == 0) {
    atomic_max(&highest, highest_in_block);
  }
}

__global__ void report() {
  SHOW(highest, sum);
}

int main() {
  combine<<<4, 64>>>();
  report<<<1, 1>>>();
  return finish();
}

// With par_nosync an algorithm returns once its work is queued, and the host reads too soon.
#include <cuda_runtime.h>
#include <thrust/execution_policy.h>
#include <thrust/fill.h>

#include <cstdio>

int main() {
  int* numbers = nullptr;
  cudaMallocManaged(&numbers, 4 * sizeof(int));
  thrust::fill_n(thrust::cuda::par_nosync, numbers, 4, 7);  // HERE
  std::printf("%d\n", numbers[3]);                          // HERE
  cudaFree(numbers);
}

// printf in a kernel, assertions that hold, and one that fails.
#include <cassert>

#include "show.cuh"

__global__ void formats() {
  printf("%d %5d|%-5d|%05d %u %x %#o %c %%\n", -1, 42, 42, 42, 4000000000U, 255, 8, 'z');
  printf("%lld %llu %ld %hd\n", -5000000000LL, 18000000000000000000ULL, 1L << 40, short{-3});
  printf("%f %.2f %8.3f %e %g %g\n", 1.5F, 2.675, -0.5, 12345.678, 1e-5, 100000.0F);
  printf("%s and %8s\n", "a literal", "another");
  const char built[] = {'o', 'k', '\0'};
  printf("%c%c\n", built[0], built[1]);
}

__global__ void in_turn() {
  for (unsigned turn = 0; turn < blockDim.x; turn += 31) {
    if (threadIdx.x == turn) {
      printf("thread %u\n", threadIdx.x);
    }
    __syncthreads();
  }
}

__global__ void require_below(unsigned limit) {
  assert(threadIdx.x < limit);
}

int main() {
  formats<<<1, 1>>>();
  in_turn<<<1, 96>>>();
  require_below<<<2, 64>>>(64);
  const int status = finish();

  require_below<<<1, 64>>>(63);
  printf("after a failed assertion: %s\n", cudaGetErrorName(cudaDeviceSynchronize()));
  printf("and again: %s\n", cudaGetErrorName(cudaDeviceSynchronize()));
  return status;
}

// No finding: a shuffle from an absent lane, whose value is dropped.
#include <cuda_fp16.h>

#include "show.cuh"

// The block ends within the warp, and each lane leaves out what came from past its end.
template <class T>
__global__ void guarded_sum() {
  const unsigned lanes = (1U << blockDim.x) - 1;
  const unsigned own = threadIdx.x + 1;
  T sum = static_cast<T>(own);
  for (unsigned distance = 16; distance > 0; distance /= 2) {
    const T other = __shfl_down_sync(lanes, sum, distance);
    if (threadIdx.x + distance < blockDim.x) {
      sum += other;
    }
  }
  if (threadIdx.x == 0) {
    SHOW(static_cast<double>(sum));
  }
}

// The upper lanes add what no lane sent, but only the first lane's sum is used.
template <class T>
__global__ void first_lane_only(T* result) {
  if (threadIdx.x < 8) {
    const unsigned own = threadIdx.x + 1;
    T sum = static_cast<T>(own);
    for (unsigned distance = 4; distance > 0; distance /= 2) {
      sum += __shfl_down_sync(0xFF, sum, distance);
    }
    if (threadIdx.x == 0) {
      *result = sum;
    }
  }
}

template <class T>
int try_both() {
  T* result = nullptr;
  cudaMallocManaged(&result, sizeof(T));
  guarded_sum<T><<<1, 21>>>();
  first_lane_only<<<1, 32>>>(result);
  const int status = finish();
  printf("of eight lanes: %g\n", static_cast<double>(*result));
  cudaFree(result);
  return status;
}

int main() {
  int status = try_both<int>();
  status |= try_both<unsigned>();
  status |= try_both<long long>();
  status |= try_both<float>();
  status |= try_both<half>();
  return status;
}

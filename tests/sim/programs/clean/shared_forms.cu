// The ways to declare shared memory. Each block has its own.
#include <cstdint>
#include <initializer_list>

#include "show.cuh"

struct Extent {
  int low, high;
};

__shared__ int at_file_scope;

template <class T, int Threads>
__device__ T block_sum(T value) {
  __shared__ T parts[Threads];
  parts[threadIdx.x] = value;
  __syncthreads();
  for (unsigned half = Threads / 2; half > 0; half /= 2) {
    if (threadIdx.x < half) {
      parts[threadIdx.x] += parts[threadIdx.x + half];
    }
    __syncthreads();
  }
  const T sum = parts[0];
  __syncthreads();
  return sum;
}

__global__ void fixed_sizes(int* results) {
  __shared__ int tile[8][8 + 1], corner;
  static __shared__ Extent extent;
  __shared__ __align__(16) char bytes[16];
  const int x = threadIdx.x % 8, y = threadIdx.x / 8;

  tile[y][x] = 100 * blockIdx.x + threadIdx.x;
  if (threadIdx.x == 63) {
    corner = tile[7][7];
    extent = {-1, static_cast<int>(blockIdx.x)};
    at_file_scope = 7;
    *reinterpret_cast<int4*>(bytes) = make_int4(0, 0, 0, 0x05000000);
  }
  __syncthreads();
  const int sum = block_sum<int, 64>(tile[x][y]) + block_sum<int, 64>(1);
  const float halves = block_sum<float, 64>(0.5F);
  if (threadIdx.x == 1) {
    int* own = results + 4 * blockIdx.x;
    own[0] = tile[x][y];
    own[1] = corner + extent.low * extent.high;
    own[2] = at_file_scope * bytes[15];
    own[3] = sum + static_cast<int>(halves);
  }
}

template <class T>
__device__ T* dynamic_memory() {
  extern __shared__ __align__(16) unsigned char raw[];
  return reinterpret_cast<T*>(raw);
}

__global__ void sized_at_launch(int count) {
  extern __shared__ double reals[];
  __shared__ int beside;
  int* wholes = reinterpret_cast<int*>(reals + count);
  reals[threadIdx.x] = 0.5 * threadIdx.x;
  wholes[threadIdx.x] = -static_cast<int>(threadIdx.x);
  if (threadIdx.x == 1) {
    beside = 9;
  }
  __syncthreads();
  if (threadIdx.x == 0) {
    SHOW(count, reals[count - 1], wholes[count - 1], beside);
    SHOW(dynamic_memory<double>() == reals, reinterpret_cast<std::uintptr_t>(reals) % 16);
  }
}

int main() {
  constexpr int blocks = 3;
  int* results = nullptr;
  cudaMallocManaged(&results, 4 * blocks * sizeof(int));
  fixed_sizes<<<blocks, 64>>>(results);
  for (const int count : {10, 1000}) {
    sized_at_launch<<<1, count, count * (sizeof(double) + sizeof(int))>>>(count);
  }
  const int status = finish();
  for (const int* own = results; own < results + 4 * blocks; own += 4) {
    printf("%d %d %d %d\n", own[0], own[1], own[2], own[3]);
  }
  cudaFree(results);
  return status;
}

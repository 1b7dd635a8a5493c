#include "kernels.hpp"

constexpr unsigned blocks = 4;
constexpr unsigned block_size = 256;

__device__ unsigned own_index() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}

__global__ void strided(const float* from, float* to, unsigned stride) {
  to[own_index()] = from[size_t{own_index()} * stride];
}

__global__ void in_fours(const float4* from, float4* to) {
  float4 four = from[own_index()];
  four.x += four.y + four.z + four.w;
  to[own_index()] = four;
}

__global__ void even_lanes(const float* from, float* to) {
  if (own_index() % 2 == 0) {
    to[own_index()] = from[own_index()];
  }
}

__global__ void through_tile(const float* from, float* to, unsigned stride) {
  __shared__ float tile[block_size * 33];
  tile[size_t{threadIdx.x} * stride] = from[own_index()];
  __syncthreads();
  to[own_index()] = tile[size_t{block_size - 1 - threadIdx.x} * stride];
}

__global__ void adding(const float* from, float* total) {
  atomicAdd(total, from[own_index()]);
}

void copy_with_stride(const float* from, float* to, unsigned stride) {
  strided<<<blocks, block_size>>>(from, to, stride);
}

void copy_in_fours(const float* from, float* to) {
  in_fours<<<blocks, block_size>>>(reinterpret_cast<const float4*>(from),
                                   reinterpret_cast<float4*>(to));
}

void copy_even_lanes(const float* from, float* to) {
  even_lanes<<<blocks, block_size>>>(from, to);
}

void copy_through_tile(const float* from, float* to, unsigned stride) {
  through_tile<<<blocks, block_size>>>(from, to, stride);
}

void add_up(const float* from, float* total) {
  adding<<<blocks, block_size>>>(from, total);
}

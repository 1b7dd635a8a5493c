// The sizes and alignments of the vector types, and whole vectors in memory.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "show.cuh"

// CUDA 13 deprecates double4 and its like, for names that CUDA 12 lacks.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

template <class... T>
void print_layouts(const char* what) {
  printf("%s:", what);
  (printf(" %zu/%zu", sizeof(T), alignof(T)), ...);
  printf("\n");
}

#define PRINT_LAYOUTS(stem) print_layouts<stem##1, stem##2, stem##3, stem##4>(#stem)

__device__ float3 operator+(float3 a, float3 b) {
  return make_float3(a.x + b.x, a.y + b.y, a.z + b.z);
}

__global__ void fill(float4* vectors) {
  const float first = 4.0F * threadIdx.x;
  vectors[threadIdx.x] = make_float4(first, first + 1, first + 2, first + 3);
}

__global__ void view(const float* floats) {
  const float2 two = reinterpret_cast<const float2*>(floats)[3];
  const float3* threes = reinterpret_cast<const float3*>(floats);
  const float3 sum = threes[1] + threes[3];
  const uchar4 bytes = reinterpret_cast<const uchar4*>(floats)[1];
  SHOW(two.x, two.y, sum.x, sum.z);
  SHOW(bytes.x, bytes.y, bytes.z, bytes.w);

  const int4 partly = {1, 2};
  const dim3 size(5, 6);
  const uint3 as_vector = size;
  const dim3 index = threadIdx;
  SHOW(partly.y, partly.w, as_vector.y, as_vector.z, index.x, make_char2(-1, 2).x);
}

int main() {
  PRINT_LAYOUTS(char);
  PRINT_LAYOUTS(uchar);
  PRINT_LAYOUTS(short);
  PRINT_LAYOUTS(ushort);
  PRINT_LAYOUTS(int);
  PRINT_LAYOUTS(uint);
  PRINT_LAYOUTS(long);
  PRINT_LAYOUTS(ulong);
  PRINT_LAYOUTS(longlong);
  PRINT_LAYOUTS(ulonglong);
  PRINT_LAYOUTS(float);
  PRINT_LAYOUTS(double);
  print_layouts<dim3>("dim3");
  print_layouts<half, half2, nv_bfloat16, nv_bfloat162>("16 bits");

  float4* vectors = nullptr;
  cudaMalloc(&vectors, 3 * sizeof(float4));
  fill<<<1, 3>>>(vectors);
  view<<<1, 1>>>(reinterpret_cast<float*>(vectors));
  cudaFree(vectors);
  return finish();
}

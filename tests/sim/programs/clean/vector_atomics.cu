// The atomic additions that only recent GPUs have.
// Architecture: 90
#include <cuda_bf16.h>

#include "show.cuh"

__device__ float2 two;
__device__ float4 four;
__device__ float2 tiny;
__device__ __nv_bfloat16 one_brain_float;
__device__ __nv_bfloat162 two_brain_floats;

__global__ void add() {
  atomicAdd(&two, make_float2(1, -0.5F));
  atomicAdd_system(&four, make_float4(1, 2, 3, threadIdx.x));
  atomicAdd(&tiny, make_float2(1e-40F, 0x1p-126F));
  atomicAdd(&one_brain_float, __float2bfloat16(1));
  atomicAdd(&two_brain_floats, __floats2bfloat162_rn(0.5F, -4));
}

__global__ void report() {
  SHOW(two.x, two.y, tiny.x, tiny.y);
  const float4 old = atomicAdd_block(&four, make_float4(1, 1, 1, 1));
  SHOW(old.x, old.y, old.z, old.w, four.w);
  SHOW(__bfloat162float(one_brain_float), __low2float(two_brain_floats),
       __high2float(two_brain_floats));
}

int main() {
  add<<<3, 100>>>();
  report<<<1, 1>>>();
  return finish();
}

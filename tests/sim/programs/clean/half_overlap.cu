// The fix of out_of_bounds/half_overlap.cu.
#include <cuda_fp16.h>
#include <cstdio>
#include <vector>

// Paired atomics are faster than single ones, so add (value, 0).
__device__ void add_paired(__half* target, __half value) {
  __half2 pair = __halves2half2(value, __float2half(0.0f));
  atomicAdd(reinterpret_cast<__half2*>(target), pair);
}

__global__ void overlap(const __half* a, const __half* b, __half* result, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    add_paired(result, __hmul(a[i], b[i]));
  }
}

int main() {
  const int n = 1000;
  std::vector<__half> a(n), b(n);
  for (int i = 0; i < n; i++) {
    a[i] = __float2half(i % 2 == 0 ? 1.0f : 0.0f);
    b[i] = __float2half(i % 3 == 0 ? 1.0f : 0.0f);
  }

  __half *a_gpu, *b_gpu, *result_gpu;
  const size_t result_bytes = sizeof(__half2);
  cudaMalloc(&a_gpu, n * sizeof(__half));
  cudaMalloc(&b_gpu, n * sizeof(__half));
  cudaMalloc(&result_gpu, result_bytes);
  cudaMemcpy(a_gpu, a.data(), n * sizeof(__half), cudaMemcpyHostToDevice);
  cudaMemcpy(b_gpu, b.data(), n * sizeof(__half), cudaMemcpyHostToDevice);
  cudaMemset(result_gpu, 0, result_bytes);

  overlap<<<(n + 127) / 128, 128>>>(a_gpu, b_gpu, result_gpu, n);

  __half result = __float2half(0.0f);
  cudaMemcpy(&result, result_gpu, sizeof(__half), cudaMemcpyDeviceToHost);
  cudaFree(a_gpu);
  cudaFree(b_gpu);
  cudaFree(result_gpu);
  printf("overlap = %g\n", __half2float(result));

  float want = 0.0f;
  for (int i = 0; i < n; i++) {
    want += __half2float(a[i]) * __half2float(b[i]);
  }
  printf("%s\n", __half2float(result) == want ? "OK" : "WRONG");
  return 0;
}

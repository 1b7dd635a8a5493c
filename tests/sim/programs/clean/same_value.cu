// No finding: threads that store the same value in one place.
#include "show.cuh"

__device__ bool has_multiple;
__device__ int marks[8];
__device__ float2 corner;

__global__ void mark(int* block_answers) {
  __shared__ int has_large;
  has_large = 0;
  __syncthreads();

  const int number = blockIdx.x * blockDim.x + threadIdx.x;
  if (number % 7 == 0) {
    has_multiple = true;
  }
  marks[number % 8] = 10 * (number % 8);
  corner = make_float2(1, 2);
  if (number > 150) {
    has_large = 1;
  }
  __syncthreads();
  block_answers[blockIdx.x] = has_large;
}

__global__ void report(const int* answers) {
  SHOW(has_multiple, marks[7], corner.y, answers[0], answers[1], answers[2]);
}

int main() {
  int* answers = nullptr;
  cudaMalloc(&answers, 3 * sizeof(int));
  mark<<<3, 64>>>(answers);
  report<<<1, 1>>>(answers);
  cudaFree(answers);
  return finish();
}

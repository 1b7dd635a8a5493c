// Also finds: barrier
// Says: no thread can go on
__global__ void wait(int* flag, int count) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  // clang-format off
  while (*(volatile int*)flag != -1) {}  // HERE
  // clang-format on
  if (i < count) {
    flag[i] += 1;
  }
}

int main() {
  int* flag = nullptr;
  cudaMalloc(&flag, 1024 * sizeof(int));
  cudaMemset(flag, 0, 1024 * sizeof(int));
  wait<<<4, 256>>>(flag, 1024);
  cudaDeviceSynchronize();
  cudaFree(flag);
}

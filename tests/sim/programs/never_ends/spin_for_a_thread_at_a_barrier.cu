// Also finds: barrier
// Says: no thread can go on
__global__ void wait_for_each_other(volatile int* flag) {
  // clang-format off
  while (threadIdx.x == 0 && *flag == 0) {}  // HERE
  // clang-format on
  __syncthreads();
  *flag = 1;
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  wait_for_each_other<<<1, 64>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

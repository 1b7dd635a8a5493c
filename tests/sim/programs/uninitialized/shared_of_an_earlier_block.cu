// Only some blocks set the variable, and each has its own.
// Says: shared memory
__global__ void spread(int* data) {
  __shared__ int value;
  if (threadIdx.x == 0 && blockIdx.x < 8) {
    value = 1;
  }
  __syncthreads();
  data[blockIdx.x * blockDim.x + threadIdx.x] = value;  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  spread<<<16, 16>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

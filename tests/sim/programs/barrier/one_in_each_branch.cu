// Says: different barriers
__global__ void diverge(int* data) {
  if (threadIdx.x < 32) {
    data[threadIdx.x] = 1;
    __syncthreads();  // HERE
  } else {
    __syncthreads();  // HERE
  }
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  diverge<<<1, 64>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

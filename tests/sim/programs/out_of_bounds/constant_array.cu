// Says: uses index 8
__constant__ int weights[8];

__global__ void weigh(int* data) {
  data[threadIdx.x] = weights[threadIdx.x];  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  weigh<<<1, 9>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

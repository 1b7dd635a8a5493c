// Sanitizer: racecheck
__global__ void swap_halves(int* data) {
  __shared__ int tile[64];
  tile[threadIdx.x] = data[threadIdx.x];  // HERE
  __syncwarp();
  data[threadIdx.x] = tile[threadIdx.x ^ 32U];  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  swap_halves<<<1, 64>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

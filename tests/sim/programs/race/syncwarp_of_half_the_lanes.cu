// Each half of the warp waits only for itself.
// Sanitizer: racecheck
__global__ void swap_halves(int* data) {
  __shared__ int tile[32];
  tile[threadIdx.x] = data[threadIdx.x];  // HERE
  __syncwarp(threadIdx.x < 16 ? 0x0000FFFFU : 0xFFFF0000U);
  data[threadIdx.x] = tile[threadIdx.x ^ 16U];  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  swap_halves<<<1, 32>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

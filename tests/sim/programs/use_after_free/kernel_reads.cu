// Sanitizer: memcheck
__global__ void increment(int* data) {
  data[threadIdx.x] += 1;  // HERE
}

int main() {
  int* data = nullptr;
  cudaMalloc(&data, 32 * sizeof(int));
  cudaMemset(data, 0, 32 * sizeof(int));
  cudaFree(data);  // HERE
  increment<<<1, 32>>>(data);
  cudaDeviceSynchronize();
}

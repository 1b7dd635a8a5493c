// Says: race in device memory
__global__ void count(int* total) {
  *total += 1;  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  count<<<1, 64>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

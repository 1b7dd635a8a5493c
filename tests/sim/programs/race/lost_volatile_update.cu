// Says: volatile makes no thread wait
__global__ void count(volatile int* total) {
  *total = *total + 1;  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  count<<<4, 64>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

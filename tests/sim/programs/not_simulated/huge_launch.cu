// Says: too large to simulate
__global__ void touch(int* data) {
  *data = 1;
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  touch<<<1U << 30U, 1024>>>(data);  // HERE
  cudaDeviceSynchronize();
  cudaFree(data);
}

// Also finds: barrier
// Says: no thread can go on
__global__ void take(int* lock) {
  // clang-format off
  while (atomicCAS(lock, 0, 1) != 0) {}  // HERE
  // clang-format on
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  take<<<3, 40>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

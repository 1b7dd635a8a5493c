// The read decides the store, and another may come between them.
__global__ void keep_largest(int* largest) {
  const int own = static_cast<int>(threadIdx.x) + 1;
  if (*largest < own) {        // HERE
    atomicExch(largest, own);  // HERE
  }
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  keep_largest<<<2, 64>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

// The first thread has no neighbour on its left.
// Says: before the start
// Sanitizer: memcheck
__global__ void shift(const int* from, int* to) {
  const int i = static_cast<int>(threadIdx.x);
  to[i] = from[i - 1];  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  shift<<<1, 64>>>(data, data + 128);
  cudaDeviceSynchronize();
  cudaFree(data);
}

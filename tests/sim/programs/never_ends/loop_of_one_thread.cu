// Says: does not end
__global__ void clear(int* data, int count) {
  // clang-format off
  for (int i = 0; i < count; i *= 2) { data[i] = 0; }  // HERE
  // clang-format on
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  clear<<<4, 64>>>(data, 4);
  cudaDeviceSynchronize();
  cudaFree(data);
}

// Says: the host writes

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  const int values[256] = {1};
  memcpy(data, values, bytes);  // HERE
  cudaDeviceSynchronize();
  cudaFree(data);
}

// Says: 2147483647
__global__ void add(int* data, int start) {
  data[threadIdx.x] = start + static_cast<int>(threadIdx.x);  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  add<<<1, 2>>>(data, INT_MAX);
  cudaDeviceSynchronize();
  cudaFree(data);
}

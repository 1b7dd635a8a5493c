// Says: where there is no memory
__global__ void store(int* data, long long index) {
  data[index] = 1;  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  store<<<1, 1>>>(data, 1LL << 56);
  cudaDeviceSynchronize();
  cudaFree(data);
}

// Sanitizer: memcheck
__global__ void count(int* data) {
  atomicAdd(reinterpret_cast<unsigned long long*>(data), 1ULL);  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  count<<<1, 32>>>(data + 1);
  cudaDeviceSynchronize();
  cudaFree(data);
}

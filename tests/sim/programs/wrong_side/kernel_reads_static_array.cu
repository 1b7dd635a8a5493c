// Says: host memory
// Sanitizer: memcheck
int table[32] = {1, 2, 3};

__global__ void copy(const int* from, int* to) {
  to[threadIdx.x] = from[threadIdx.x];  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  copy<<<1, 32>>>(table, data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

// The launch gives a count of elements where it needs bytes.
// Says: third argument
// Sanitizer: memcheck
__global__ void stage(const int* data) {
  extern __shared__ int staged[];
  staged[threadIdx.x] = data[threadIdx.x];  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  stage<<<1, 256, 256>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

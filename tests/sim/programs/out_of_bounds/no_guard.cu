// The last block has more threads than there are elements.
// Says: 4 bytes at offset 1,000 of 1,000 bytes of device memory
// Sanitizer: memcheck
__global__ void number(int* data) {
  data[blockIdx.x * blockDim.x + threadIdx.x] = 1;  // HERE
}

int main() {
  constexpr int bytes = 250 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  number<<<1, 251>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

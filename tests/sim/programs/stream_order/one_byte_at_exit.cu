// Two streams share a single byte, and the program ends before either has been waited for.
// Says: 1 byte at offset 9,000 of 20,000 bytes of device memory
// Also finds: leak
__global__ void mark_every_third(char* bytes, size_t count) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) {
    bytes[3 * i] = 1;  // HERE
  }
}

int main() {
  cudaStream_t one = nullptr;
  cudaStream_t other = nullptr;
  char* bytes = nullptr;
  cudaStreamCreate(&one);
  cudaStreamCreate(&other);
  cudaMalloc(&bytes, 20000);
  mark_every_third<<<12, 256, 0, one>>>(bytes, 3001);  // HERE
  cudaMemsetAsync(bytes + 8998, 0, 11000, other);      // HERE
}

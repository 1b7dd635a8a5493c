// Threads may share a word, but not a byte.
__global__ void smear(unsigned char* bytes) {
  const unsigned char next = bytes[threadIdx.x + 1];  // HERE
  bytes[threadIdx.x] = next + 1;                      // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  smear<<<1, 3>>>(reinterpret_cast<unsigned char*>(data));
  cudaDeviceSynchronize();
  cudaFree(data);
}

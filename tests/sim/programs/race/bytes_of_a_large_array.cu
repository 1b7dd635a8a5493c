__global__ void smear(unsigned char* bytes) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const unsigned char next = bytes[i + 1];  // HERE
  bytes[i] = next + 1;                      // HERE
}

int main() {
  constexpr int bytes = (1 << 20) * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  smear<<<4, 64>>>(reinterpret_cast<unsigned char*>(data));
  cudaDeviceSynchronize();
  cudaFree(data);
}

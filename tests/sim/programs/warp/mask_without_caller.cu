// Says: leaves out its caller
__global__ void synchronize(int* data) {
  data[threadIdx.x] = 1;
  __syncwarp(0x0000FFFF);  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  synchronize<<<1, 32>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

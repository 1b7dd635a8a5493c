// Says: nothing changes any more
__global__ void largest(int* data) {
  int value = data[threadIdx.x];
  for (int step = 16; step >= 0; step /= 2) {
    value = max(value, __shfl_down_sync(0xFFFFFFFF, value, step));  // HERE
  }
  data[threadIdx.x] = value;
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  largest<<<1, 64>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

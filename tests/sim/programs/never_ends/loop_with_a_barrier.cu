// The step stays at zero.
// Says: nothing changes any more
__global__ void add_up(int* data) {
  const int i = static_cast<int>(threadIdx.x);
  for (int step = 32; step >= 0; step /= 2) {
    if (i < step) {
      data[i] += data[i + step];
    }
    __syncthreads();  // HERE
  }
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  add_up<<<1, 64>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

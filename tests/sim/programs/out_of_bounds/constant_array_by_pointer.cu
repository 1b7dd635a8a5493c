// Says: weights[8]
__constant__ int weights[8];

__global__ void weigh(int* data, int count) {
  const int* weight = weights;
  for (int i = 0; i < count; ++i) {
    data[i] = *weight++;  // HERE
  }
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  weigh<<<1, 1>>>(data, 9);
  cudaDeviceSynchronize();
  cudaFree(data);
}

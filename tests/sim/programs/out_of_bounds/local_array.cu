// Says: uses index 4
__global__ void tally(int* data, int count) {
  int tallies[4] = {};
  for (int i = 0; i <= count; ++i) {
    tallies[i] = data[i];  // HERE
  }
  data[0] = tallies[data[1]];
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  tally<<<1, 1>>>(data, 4);
  cudaDeviceSynchronize();
  cudaFree(data);
}

// Says: computes 50000 * 50000
__global__ void locate(long long* place, int row, int width) {
  const int first = row * width;  // HERE
  *place = first;
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  locate<<<1, 1>>>(reinterpret_cast<long long*>(data), 50000, 50000);
  cudaDeviceSynchronize();
  cudaFree(data);
}

// Says: malloc in device code
__global__ void allocate(int** slot) {
  *slot = static_cast<int*>(malloc(sizeof(int)));  // HERE
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  allocate<<<1, 1>>>(reinterpret_cast<int**>(data));
  cudaDeviceSynchronize();
  cudaFree(data);
}

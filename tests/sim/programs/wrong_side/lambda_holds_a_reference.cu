// Sanitizer: memcheck
template <typename Body>
__global__ void run(Body body) {
  body();
}

void store(int* data, int value) {
  const int* address = &value;
  run<<<1, 1>>>([=] __device__() { *data = *address; });  // HERE
  cudaDeviceSynchronize();
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  store(data, 7);
  cudaDeviceSynchronize();
  cudaFree(data);
}

// A large GPU runs all of these blocks together, and a small one never ends.
// Says: a block that has not started
__global__ void wait_for_all(int* arrived) {
  atomicAdd(arrived, 1);
  // clang-format off
  while (atomicAdd(arrived, 0) < static_cast<int>(gridDim.x)) {}  // HERE
  // clang-format on
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  wait_for_all<<<300, 1>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

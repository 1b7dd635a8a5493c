// Says: host memory
// Sanitizer: memcheck
#include <vector>

__global__ void increment(int* values) {
  values[threadIdx.x] += 1;  // HERE
}

int main() {
  std::vector<int> values(32);
  increment<<<1, 32>>>(values.data());
  cudaDeviceSynchronize();
}

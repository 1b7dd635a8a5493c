// The host reads what a kernel writes, and waits only afterwards.
// Says: missing wait between the host and count_up<<<1, 8>>>
// Says: the host reads 4 bytes at offset 20 of 32 bytes of managed memory
// Says: cudaDeviceSynchronize
#include <cstdio>

__global__ void count_up(int* numbers) {
  numbers[threadIdx.x] = static_cast<int>(threadIdx.x);  // HERE
}

int main() {
  int* numbers = nullptr;
  cudaMallocManaged(&numbers, 8 * sizeof(int));
  count_up<<<1, 8>>>(numbers);      // HERE
  std::printf("%d\n", numbers[5]);  // HERE
  cudaDeviceSynchronize();
  cudaFree(numbers);
}

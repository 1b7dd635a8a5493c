// The flag may be seen before the value is.
__global__ void hand_over(int* value, volatile int* flag, int* seen) {
  if (blockIdx.x == 0) {
    *value = 42;  // HERE
    *flag = 1;
  } else {
    while (*flag == 0) {
    }
    *seen = *value;  // HERE
  }
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  hand_over<<<2, 1>>>(data, data + 1, data + 2);
  cudaDeviceSynchronize();
  cudaFree(data);
}

// Sanitizer: initcheck
__global__ void count(unsigned* total) {
  atomicAdd(total, 1U);  // HERE
}

int main() {
  unsigned* total = nullptr;
  cudaMalloc(&total, sizeof(unsigned));  // HERE
  count<<<2, 32>>>(total);
  cudaDeviceSynchronize();
  cudaFree(total);
}

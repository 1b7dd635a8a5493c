// cudaDeviceReset releases what there is, but not what comes after it.
// Says: cudaFreeAsync
int main() {
  void* before = nullptr;
  void* after = nullptr;
  cudaMalloc(&before, 100);
  cudaDeviceReset();
  cudaMallocAsync(&after, 200, cudaStreamPerThread);  // HERE
}

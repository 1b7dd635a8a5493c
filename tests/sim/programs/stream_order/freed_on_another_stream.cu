// Memory is freed in the order of one stream while another may still use it.
// Says: cudaFreeAsync frees
__global__ void clear(int* numbers) {
  numbers[threadIdx.x] = 0;  // HERE
}

int main() {
  cudaStream_t owner = nullptr;
  cudaStream_t user = nullptr;
  int* numbers = nullptr;
  cudaStreamCreate(&owner);
  cudaStreamCreate(&user);
  cudaMallocAsync(&numbers, 32 * sizeof(int), owner);
  cudaStreamSynchronize(owner);
  clear<<<1, 32, 0, user>>>(numbers);  // HERE
  cudaFreeAsync(numbers, owner);       // HERE
  cudaStreamSynchronize(user);
  cudaDeviceReset();
}

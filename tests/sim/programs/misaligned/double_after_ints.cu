// Dynamic shared memory is carved up with no padding.
// Sanitizer: memcheck
__global__ void carve(int* data, int count) {
  extern __shared__ int numbers[];
  auto* weights = reinterpret_cast<double*>(numbers + count);
  weights[threadIdx.x] = 0.5;  // HERE
  __syncthreads();
  data[threadIdx.x] = static_cast<int>(weights[0]);
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  carve<<<1, 4, 64>>>(data, 3);
  cudaDeviceSynchronize();
  cudaFree(data);
}

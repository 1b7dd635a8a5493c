// The next array would take the stray element without complaint.
// Says: left[32]
__device__ void clear(int* array, unsigned index) {
  *(array + index) = 0;  // HERE
}

__global__ void clear_both(int* data) {
  __shared__ int left[32];
  __shared__ int right[64];
  clear(left, threadIdx.x);
  right[threadIdx.x] = 0;
  __syncthreads();
  data[threadIdx.x] = left[0] + right[0];
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  clear_both<<<1, 33>>>(data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

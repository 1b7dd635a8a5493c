// Says: managed memory
__global__ void halve(float* values) {
  values[threadIdx.x] /= 2;  // HERE
}

int main() {
  float* values = nullptr;
  cudaMallocManaged(&values, 64 * sizeof(float));
  for (int i = 0; i < 32; ++i) {
    values[i] = 1;
  }
  halve<<<1, 64>>>(values);
  cudaDeviceSynchronize();
  cudaFree(values);
}

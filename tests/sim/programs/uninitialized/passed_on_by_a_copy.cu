// The copy is no finding, but its destination is as unwritten as its source.
// Says: at offset 400
// Sanitizer: initcheck
__global__ void halve(float* values) {
  values[threadIdx.x] /= 2;  // HERE
}

int main() {
  float* source = nullptr;
  float* destination = nullptr;
  cudaMalloc(&source, 128 * sizeof(float));
  cudaMalloc(&destination, 128 * sizeof(float));
  cudaMemset(source, 0, 103 * sizeof(float));
  cudaMemset(destination, 0, 128 * sizeof(float));
  cudaMemcpy(destination, source + 3, 101 * sizeof(float), cudaMemcpyDeviceToDevice);
  halve<<<1, 128>>>(destination);
  cudaDeviceSynchronize();
  cudaFree(source);
  cudaFree(destination);
}

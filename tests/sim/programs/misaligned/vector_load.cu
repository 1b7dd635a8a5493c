// Says: a multiple of 16
// Sanitizer: memcheck
__global__ void add_four(const int* values, int* sum) {
  const int4 four = *reinterpret_cast<const int4*>(values);  // HERE
  *sum = four.x + four.y + four.z + four.w;
}

int main() {
  constexpr int bytes = 256 * sizeof(int);
  int* data = nullptr;
  cudaMalloc(&data, bytes);
  cudaMemset(data, 0, bytes);
  add_four<<<1, 1>>>(data + 2, data);
  cudaDeviceSynchronize();
  cudaFree(data);
}

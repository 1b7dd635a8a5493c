// Says: cudaMemcpy
// Sanitizer: memcheck
int main() {
  const int values[5] = {};
  int* data = nullptr;
  cudaMalloc(&data, 4 * sizeof(int));                               // HERE
  cudaMemcpy(data, values, sizeof values, cudaMemcpyHostToDevice);  // HERE
  cudaFree(data);
}

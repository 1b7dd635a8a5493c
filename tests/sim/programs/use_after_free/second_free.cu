// Says: second free
// Sanitizer: memcheck
int main() {
  int* data = nullptr;
  cudaMalloc(&data, sizeof(int));
  int* copy = data;
  cudaFree(data);  // HERE
  cudaFree(copy);  // HERE
}

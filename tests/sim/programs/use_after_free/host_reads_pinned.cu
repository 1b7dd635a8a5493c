// Says: freed pinned memory
int main() {
  int* count = nullptr;
  cudaMallocHost(&count, sizeof(int));
  *count = 1;
  cudaFreeHost(count);     // HERE
  printf("%d\n", *count);  // HERE
}

// Each turn of the loop allocates, and only the last allocation is freed.
// Says: 3 allocations from here, 3,000 bytes in all, are still held
// Says: cudaFree
// Sanitizer: memcheck
int main() {
  char* scratch = nullptr;
  for (volatile int turn = 0; turn < 4; turn = turn + 1) {
    cudaMalloc(&scratch, 1000);  // HERE
  }
  cudaFree(scratch);
}

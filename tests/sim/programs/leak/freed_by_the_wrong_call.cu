// cudaFree refuses pinned memory, and cudaFreeHost refuses managed memory.
// Says: Call cudaFreeHost
// Says: leak of managed memory
int main() {
  int* pinned = nullptr;
  int* managed = nullptr;
  cudaMallocHost(&pinned, 64);      // HERE
  cudaMallocManaged(&managed, 64);  // HERE
  cudaFree(pinned);
  cudaFreeHost(managed);
}

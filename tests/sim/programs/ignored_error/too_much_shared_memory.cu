// More than 48 KB of dynamic shared memory has to be asked for.
// Says: cudaFuncSetAttribute
__global__ void nothing() {}

int main() {
  for (int round = 0; round < 3; ++round) {
    nothing<<<1, 32, 65536>>>();  // HERE
  }
  cudaDeviceSynchronize();
}

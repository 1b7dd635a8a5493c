// cudaDeviceSynchronize knows nothing of a launch that was never queued.
// Says: A block has at most 1,024 threads in all.
// Says: cudaGetLastError
__global__ void nothing() {}

int main() {
  nothing<<<1, dim3(64, 64)>>>();  // HERE
  return cudaDeviceSynchronize() == cudaSuccess ? 0 : 1;
}

// The last error is read, but by then it is another call's. The first refusal is seen in time.
// Says: A grid has at most 65,535 blocks along y.
#include <cstdio>

__global__ void nothing() {}

int main() {
  nothing<<<0, 1>>>();
  std::puts(cudaGetErrorName(cudaGetLastError()));
  nothing<<<dim3(1, 70000), 1>>>();  // HERE
  cudaSetDevice(99);
  std::puts(cudaGetErrorName(cudaGetLastError()));
}

// Launches that the device refuses, and those just within its limits.
#include "tell.cuh"

constexpr int kilobyte = 1024;

__global__ void nothing() {}

__global__ void __launch_bounds__(128) bounded() {}

template <int Threads>
__global__ void __launch_bounds__(Threads) bounded_template() {}

template <typename T>
__global__ void use_last_byte(T* result, int bytes) {
  extern __shared__ volatile unsigned char room[];
  room[bytes - 1] = 7;
  *result = room[bytes - 1];
}

void launch(const char* what, dim3 grid, dim3 block) {
  nothing<<<grid, block>>>();
  tell(what, cudaGetLastError());
}

void try_shapes() {
  launch("no blocks", 0, 1);
  launch("no threads", 1, 0);
  launch("no depth", dim3(1, 1, 0), 1);
  launch("1024 threads", 1, 1024);
  launch("1025 threads", 1, 1025);
  launch("33 by 32 threads", 1, dim3(33, 32));
  launch("64 threads along z", 1, dim3(1, 1, 64));
  launch("65 threads along z", 1, dim3(1, 1, 65));
  launch("65535 blocks along y", dim3(1, 65535), 1);
  launch("65536 blocks along y", dim3(1, 65536), 1);
  launch("65536 blocks along z", dim3(1, 1, 65536), 1);
  launch("2^31 blocks along x", 1U << 31, 1);
}

void try_bounds() {
  bounded<<<1, 128>>>();
  tell("at its bounds", cudaGetLastError());
  bounded<<<1, 129>>>();
  tell("past its bounds", cudaGetLastError());
  bounded_template<64><<<1, dim3(8, 9)>>>();
  tell("past a template's bounds", cudaGetLastError());
  cudaFuncAttributes attributes{};
  TRY(cudaFuncGetAttributes(&attributes, bounded));
  TELL(attributes.maxThreadsPerBlock);
}

void ask_for_shared_memory(int* result, int bytes) {
  use_last_byte<<<1, 1, bytes>>>(result, bytes);
  std::printf("%d bytes: %s\n", bytes, cudaGetErrorName(cudaGetLastError()));
}

void try_shared_memory() {
  constexpr cudaFuncAttribute most_shared = cudaFuncAttributeMaxDynamicSharedMemorySize;
  int* result = nullptr;
  DO(cudaMalloc(&result, sizeof(int)));
  ask_for_shared_memory(result, 48 * kilobyte);
  ask_for_shared_memory(result, 48 * kilobyte + 1);
  TRY(cudaFuncSetAttribute(use_last_byte<int>, most_shared, 1024 * kilobyte));
  TRY(cudaFuncSetAttribute(use_last_byte<int>, most_shared, 64 * kilobyte));
  ask_for_shared_memory(result, 64 * kilobyte);
  ask_for_shared_memory(result, 64 * kilobyte + 1);
  tell_on_device("result", result, 1);
  cudaFuncAttributes attributes{};
  DO(cudaFuncGetAttributes(&attributes, use_last_byte<int>));
  TELL(attributes.maxDynamicSharedSizeBytes);
  DO(cudaFree(result));
}

int main() {
  try_shapes();
  try_bounds();
  try_shared_memory();
}

// The words for errors, and how the last error is kept, replaced and cleared.
#include <thread>

#include "tell.cuh"

__global__ void nothing() {}

int main() {
  for (const int code : {0, 1, 2, 9, 13, 21, 98, 101, 400, 600, 700, 710, 716, 719, 900, 12345}) {
    const auto error = static_cast<cudaError_t>(code);
    std::printf("%d %s: %s\n", code, cudaGetErrorName(error), cudaGetErrorString(error));
  }

  TELL(cudaGetLastError());
  TELL(cudaSetDevice(99));
  TELL(cudaDeviceSynchronize());
  TELL(cudaPeekAtLastError());
  TELL(cudaPeekAtLastError());
  TELL(cudaGetLastError());
  TELL(cudaGetLastError());

  std::puts("-- a later error replaces an earlier one");
  TELL(cudaSetDevice(99));
  TELL(cudaMalloc(static_cast<void**>(nullptr), 4));
  TELL(cudaGetLastError());

  std::puts("-- a launch that is refused shows only there");
  nothing<<<0, 1>>>();
  nothing<<<1, 1>>>();
  TELL(cudaDeviceSynchronize());
  TELL(cudaGetLastError());

  std::puts("-- each thread has its own");
  TELL(cudaSetDevice(99));
  std::thread([] { TELL(cudaGetLastError()); }).join();
  TELL(cudaGetLastError());
}

// Prints facts from host code, each beside the expression that gave it.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

inline void tell(const char* what, cudaError_t status) {
  std::printf("%s: %s\n", what, cudaGetErrorName(status));
}

inline void tell(const char* what, long long number) {
  std::printf("%s: %lld\n", what, number);
}

inline void tell_all(const char* what, const int* numbers, int count) {
  std::printf("%s:", what);
  for (int i = 0; i < count; ++i) {
    std::printf(" %d", numbers[i]);
  }
  std::printf("\n");
}

#define TELL(...) tell(#__VA_ARGS__, __VA_ARGS__)

/// For a call that may fail: what it leaves as the last error is cleared.
#define TRY(...) (tell(#__VA_ARGS__, __VA_ARGS__), static_cast<void>(cudaGetLastError()))

/// For a call that should not fail. It prints only if it does, and goes on.
#define DO(...) tell_if_failed(#__VA_ARGS__, __VA_ARGS__)

inline void tell_if_failed(const char* what, cudaError_t status) {
  if (status != cudaSuccess) {
    tell(what, status);
    cudaGetLastError();
  }
}

/// Waits for the blocking streams, and prints up to 64 numbers that are on the device.
inline void tell_on_device(const char* what, const int* numbers, int count) {
  int copy[64] = {};
  DO(cudaMemcpy(copy, numbers, count * sizeof(int), cudaMemcpyDeviceToHost));
  tell_all(what, copy, count);
}

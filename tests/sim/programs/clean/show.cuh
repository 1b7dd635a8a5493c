// Prints facts from device code, each beside the expression that gave it.
#pragma once

#include <cstdio>
#include <type_traits>

/// Keeps the compiler from working out what the device is meant to.
template <class T>
__device__ T opaque(T value) {
  volatile T hidden = value;
  return hidden;
}

template <class T>
__device__ void print_exactly(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    if (isnan(value)) {
      printf(" nan");
    } else if constexpr (sizeof(T) == 4) {
      printf(" %g (%08x)", value, __float_as_uint(value));
    } else {
      printf(" %g (%016llx)", value, __double_as_longlong(value));
    }
  } else if constexpr (std::is_signed_v<T> || sizeof(T) == 1) {
    printf(" %lld", static_cast<long long>(value));
  } else {
    printf(" 0x%llx", static_cast<unsigned long long>(value));
  }
}

template <class... T>
__device__ void show(const char* what, T... values) {
  printf("%s:", what);
  (print_exactly(values), ...);
  printf("\n");
}

/// For one thread.
#define SHOW(...) show(#__VA_ARGS__, __VA_ARGS__)

/// A run of equal values is shown once, with its length.
__device__ inline void show_threads(const char* what, double value, bool is_mask) {
  __shared__ double values[64];
  values[threadIdx.x] = value;
  __syncthreads();
  if (threadIdx.x == 0) {
    printf("%s:", what);
    for (unsigned start = 0, end = 1; start < blockDim.x; start = end++) {
      while (end < blockDim.x && values[end] == values[start]) {
        ++end;
      }
      if (is_mask) {
        printf(" %x", static_cast<unsigned>(values[start]));
      } else {
        printf(" %.15g", values[start]);
      }
      if (end - start > 1) {
        printf("*%u", end - start);
      }
    }
    printf("\n");
  }
  __syncthreads();
}

/// For all threads of one block of up to 64.
#define SHOW_THREADS(...) show_threads(#__VA_ARGS__, static_cast<double>(__VA_ARGS__), false)
#define SHOW_MASKS(...) show_threads(#__VA_ARGS__, static_cast<unsigned>(__VA_ARGS__), true)

/// Spreads each bit over the whole word: for made-up operands, and for digests of many results.
__device__ inline unsigned long long scrambled(unsigned long long bits) {
  for (int round = 0; round < 2; ++round) {
    bits = (bits ^ bits >> 31) * 0x9E3779B97F4A7C15ULL + 1;
  }
  return bits ^ bits >> 29;
}

/// Shows a digest of result_of(i) for each i below the count. For all threads of one block.
template <class Function>
__device__ void show_digest(const char* what, unsigned count, Function result_of) {
  __shared__ unsigned long long digest;
  if (threadIdx.x == 0) {
    digest = 0;
  }
  __syncthreads();
  unsigned long long part = 0;
  for (unsigned i = threadIdx.x; i < count; i += blockDim.x) {
    part += scrambled(scrambled(i) + static_cast<unsigned long long>(result_of(i)));
  }
  atomicAdd(&digest, part);
  __syncthreads();
  if (threadIdx.x == 0) {
    printf("%s: digest %016llx\n", what, digest);
  }
}

/// Waits for the kernels, and gives main() its exit status.
inline int finish() {
  const cudaError_t launched = cudaGetLastError();
  const cudaError_t ran = cudaDeviceSynchronize();
  if (launched != cudaSuccess || ran != cudaSuccess) {
    printf("%s, %s\n", cudaGetErrorName(launched), cudaGetErrorName(ran));
    return 1;
  }
  return 0;
}

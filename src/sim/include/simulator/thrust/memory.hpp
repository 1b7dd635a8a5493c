/// @file
/// Thrust's device memory, which comes from the runtime as it does on a GPU.
#pragma once

#include <cuda_runtime.h>
#include <thrust/system/detail/bad_alloc.h>

#include <cstddef>
#include <string>
#include <type_traits>

namespace pitfalls_sim::thrust_glue {

enum class Memory { device, managed, pinned };

/// An error in the words of Thrust's CUDA system.
inline std::string message_of(cudaError_t status) {
  return std::string(cudaGetErrorName(status)).append(": ").append(cudaGetErrorString(status));
}

// Kept small: every file that has a device_vector compiles this again.
__attribute__((cold, noinline)) inline void* allocate(Memory kind, std::size_t bytes) {
  void* memory = nullptr;
  const cudaError_t status = kind == Memory::device    ? cudaMalloc(&memory, bytes)
                             : kind == Memory::managed ? cudaMallocManaged(&memory, bytes)
                                                       : cudaMallocHost(&memory, bytes);
  if (status != cudaSuccess) {
    cudaGetLastError();
    throw thrust::system::detail::bad_alloc(message_of(status));
  }
  return memory;
}

/// Never throws, as destructors call it. The simulator reports what was wrong.
inline void release(Memory kind, void* memory) {
  if (kind == Memory::pinned) {
    cudaFreeHost(memory);
  } else {
    cudaFree(memory);
  }
}

}  // namespace pitfalls_sim::thrust_glue

// thrust::device_malloc and the algorithms' scratch memory find these by argument-dependent lookup.
THRUST_NAMESPACE_BEGIN
namespace system::omp::detail {

template <typename Policy>
void* malloc(execution_policy<Policy>& /*policy*/, std::size_t bytes) {
  return pitfalls_sim::thrust_glue::allocate(pitfalls_sim::thrust_glue::Memory::device, bytes);
}

template <typename Policy, typename Pointer>
void free(execution_policy<Policy>& /*policy*/, Pointer pointer) {
  if constexpr (std::is_pointer_v<Pointer>) {
    cudaFree(pointer);
  } else {
    cudaFree(pointer.get());
  }
}

}  // namespace system::omp::detail
THRUST_NAMESPACE_END

/// @file
/// Thrust's device memory, which comes from the runtime as it does on a GPU.
#pragma once

#include <cuda_runtime.h>
#include <thrust/system/detail/bad_alloc.h>

#include <cstddef>
#include <type_traits>

#include "simulator/algorithm.hpp"
#include "simulator/thrust/errors.hpp"
#include "simulator/thrust/policies.hpp"

namespace pitfalls_sim::thrust_glue {

enum class Memory { device, managed, pinned };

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

/// Room for `count` elements in device memory, for the host to hand to a kernel.
template <typename T>
class DeviceScratch {
 public:
  explicit DeviceScratch(std::size_t count)
      : memory_(allocate(Memory::device, count * sizeof(T))) {}
  ~DeviceScratch() { cudaFree(memory_); }
  DeviceScratch(const DeviceScratch&) = delete;
  DeviceScratch& operator=(const DeviceScratch&) = delete;

  T* data() const { return static_cast<T*>(memory_); }

 private:
  void* memory_;
};

/// Room for `count` elements on the caller's side. A few lie on the stack, as each thread of a
/// kernel may need them.
template <typename T>
class Scratch {
 public:
  explicit Scratch(std::size_t count)
      : memory_(count * sizeof(T) <= sizeof few_ ? few_ : allocate_scratch(count * sizeof(T))) {}

  ~Scratch() {
    if (memory_ != few_) {
      release_scratch(memory_);
    }
  }

  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  T* data() { return static_cast<T*>(memory_); }

 private:
  alignas(T) unsigned char few_[1024];
  void* memory_;
};

template <typename Pointer>
void* raw_address(Pointer pointer) {
  if constexpr (std::is_pointer_v<Pointer>) {
    return pointer;
  } else {
    return pointer.get();
  }
}

// Thrust finds these two, and those below, by argument-dependent lookup.

inline void* malloc(OneThread& /*policy*/, std::size_t bytes) {
  return bytes == 0 ? nullptr : allocate_scratch(bytes);
}

template <typename Pointer>
void free(OneThread& /*policy*/, Pointer pointer) {
  if (void* memory = raw_address(pointer)) {
    release_scratch(memory);
  }
}

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system::omp::detail {

template <typename Policy>
void* malloc(execution_policy<Policy>& /*policy*/, std::size_t bytes) {
  return glue::allocate(glue::Memory::device, bytes);
}

template <typename Policy, typename Pointer>
void free(execution_policy<Policy>& /*policy*/, Pointer pointer) {
  cudaFree(glue::raw_address(pointer));
}

}  // namespace system::omp::detail
THRUST_NAMESPACE_END

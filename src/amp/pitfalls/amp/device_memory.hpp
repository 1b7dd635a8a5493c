/// @file
/// Device storage and the copies to and from it: all that differs between a GPU and a CPU.
#pragma once

#include <thrust/device_allocator.h>

#include <cstddef>
#include <cstring>
#include <pitfalls/amp/errors.hpp>

// The CUDA simulator goes by the name of OpenMP, but its device memory is not the host's to copy.
#if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA || defined(PITFALLS_SIMULATOR)
#define PITFALLS_AMP_COPIES_WITH_CUDA
#include <cuda_runtime_api.h>
#endif

namespace concurrency::detail {

enum class Side { host, device };

/// Uninitialised bytes on Thrust's device system.
class DeviceMemory {
 public:
  explicit DeviceMemory(std::size_t bytes)
      : bytes_(bytes), data_(bytes > 0 ? Allocator().allocate(bytes).get() : nullptr) {}

  ~DeviceMemory() {
    if (data_ != nullptr) {
      Allocator().deallocate(Allocator::pointer(data_), bytes_);
    }
  }

  DeviceMemory(const DeviceMemory&) = delete;
  DeviceMemory& operator=(const DeviceMemory&) = delete;

  char* data() const { return data_; }

 private:
  using Allocator = thrust::device_allocator<char>;

  std::size_t bytes_;
  char* data_;
};

/// Copies between any two sides. Kernels and copies that follow see the result.
inline void copy_bytes(char* to, const char* from, std::size_t bytes, bool involves_device) {
#ifdef PITFALLS_AMP_COPIES_WITH_CUDA
  if (involves_device) {
    const cudaError_t status = cudaMemcpy(to, from, bytes, cudaMemcpyDefault);
    require(status == cudaSuccess, cudaGetErrorString(status));
    return;
  }
#else
  static_cast<void>(involves_device);
#endif
  std::memcpy(to, from, bytes);
}

}  // namespace concurrency::detail

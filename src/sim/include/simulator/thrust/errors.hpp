/// @file
/// Errors, as Thrust's CUDA system reports them.
#pragma once

#include <cuda_runtime.h>
#include <thrust/system/error_code.h>
#include <thrust/system/system_error.h>

#include <string>

namespace pitfalls_sim::thrust_glue {

inline std::string message_of(cudaError_t status) {
  return std::string(cudaGetErrorName(status)).append(": ").append(cudaGetErrorString(status));
}

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system {

inline const error_category& cuda_category() {
  struct Category : error_category {
    const char* name() const override { return "cuda"; }

    std::string message(int status) const override {
      return pitfalls_sim::thrust_glue::message_of(static_cast<cudaError_t>(status));
    }
  };
  static const Category category;
  return category;
}

}  // namespace system

using system::cuda_category;
THRUST_NAMESPACE_END

namespace pitfalls_sim::thrust_glue {

// Cold, and so compiled for size: every file that uses Thrust compiles it again.
__attribute__((cold, noinline)) inline void throw_on_error(cudaError_t status, const char* name) {
  if (status != cudaSuccess) {
    cudaGetLastError();
    throw thrust::system::system_error(status, thrust::cuda_category(), name);
  }
}

}  // namespace pitfalls_sim::thrust_glue

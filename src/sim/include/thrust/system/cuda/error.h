// The category of CUDA's errors, for thrust::system_error.
#pragma once
#pragma GCC system_header

#include <cuda_runtime.h>
#include <thrust/system/error_code.h>
#include <thrust/system/omp/detail/execution_policy.h>

#include <string>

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

#include <cuda_runtime.h>

#include <pitfalls/cuda_check.hpp>

#include "check/backend.hpp"
#include "check/runtime/poison.hpp"
#include "check/runtime/status.hpp"
#include "check/setting.hpp"

namespace check::backend {

void* allocate(std::size_t bytes) {
  const NoPoison poisoned_below;
  void* memory = nullptr;
  require_success(cudaMalloc(&memory, bytes));
  if (bytes > 0 && !under_sanitizer()) {
    poison_fresh(memory, bytes);
  }
  return memory;
}

void release(void* memory) {
  cudaFree(memory);
}

void copy(void* target, const void* source, std::size_t bytes) {
  // The simulator names the line of a refused launch, but only if nobody has asked for its error.
  if (!on_simulator()) {
    cuda_check(cudaGetLastError());
  }
  require_success(cudaDeviceSynchronize());
  if (bytes > 0) {
    require_success(cudaMemcpy(target, source, bytes, cudaMemcpyDefault));
    // An upload from pageable memory may return before it has arrived.
    require_success(cudaDeviceSynchronize());
  }
}

}  // namespace check::backend

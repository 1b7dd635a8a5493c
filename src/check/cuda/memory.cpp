#include <cuda_runtime.h>

#include <pitfalls/cuda_check.hpp>

#include "check/backend.hpp"
#include "check/record.hpp"
#include "check/runtime/poison.hpp"
#include "check/setting.hpp"

namespace check::backend {
namespace {

bool is_on_device(const void* address) {
  cudaPointerAttributes attributes{};
  if (cudaPointerGetAttributes(&attributes, address) != cudaSuccess) {
    cudaGetLastError();  // or the code under test would be blamed for it
    return false;
  }
  return attributes.type == cudaMemoryTypeDevice || attributes.type == cudaMemoryTypeManaged;
}

}  // namespace

// On a stream of its own, so as to order nothing that the code under test left unordered.
void poison_fresh(void* memory, std::size_t bytes) {
  static cudaStream_t stream = [] {
    cudaStream_t created = nullptr;
    cuda_check(cudaStreamCreateWithFlags(&created, cudaStreamNonBlocking));
    return created;
  }();
  cuda_check(cudaMemsetAsync(memory, poison, bytes, stream));
  cuda_check(cudaStreamSynchronize(stream));
}

bool owns(const void* memory, std::size_t bytes) {
  return is_on_device(memory) &&
         (bytes == 0 || is_on_device(static_cast<const char*>(memory) + bytes - 1));
}

}  // namespace check::backend

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap option fixes these names.
extern "C" cudaError_t __real_cudaMalloc(void** memory, std::size_t bytes);

extern "C" cudaError_t __wrap_cudaMalloc(void** memory, std::size_t bytes) {
  const cudaError_t status = __real_cudaMalloc(memory, bytes);
  if (status == cudaSuccess && bytes > 0 && !check::NoPoison::is_in_force() &&
      !check::is_recording() && !check::under_sanitizer()) {
    check::backend::poison_fresh(*memory, bytes);
  }
  return status;
}
// NOLINTEND(bugprone-reserved-identifier)

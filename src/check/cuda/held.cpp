// What the program holds on a GPU. The linker's --wrap sends it every call that takes or releases
// something; cmake/Backends.cmake takes the list from this file.
#include <cuda_runtime.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>
#include <pitfalls/cuda_check.hpp>

#include "check/backend.hpp"
#include "check/record.hpp"
#include "check/runtime/poison.hpp"
#include "check/setting.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker fixes these names.
extern "C" {
cudaError_t __real_cudaMalloc(void**, size_t);
cudaError_t __real_cudaMallocPitch(void**, size_t*, size_t, size_t);
cudaError_t __real_cudaMalloc3D(cudaPitchedPtr*, cudaExtent);
cudaError_t __real_cudaMallocAsync(void**, size_t, cudaStream_t);
cudaError_t __real_cudaMallocAsync_ptsz(void**, size_t, cudaStream_t);
cudaError_t __real_cudaMallocFromPoolAsync(void**, size_t, cudaMemPool_t, cudaStream_t);
cudaError_t __real_cudaMallocFromPoolAsync_ptsz(void**, size_t, cudaMemPool_t, cudaStream_t);
cudaError_t __real_cudaMallocManaged(void**, size_t, unsigned);
cudaError_t __real_cudaMallocHost(void**, size_t);
cudaError_t __real_cudaHostAlloc(void**, size_t, unsigned);
cudaError_t __real_cudaHostRegister(void*, size_t, unsigned);
cudaError_t __real_cudaStreamCreate(cudaStream_t*);
cudaError_t __real_cudaStreamCreateWithFlags(cudaStream_t*, unsigned);
cudaError_t __real_cudaStreamCreateWithPriority(cudaStream_t*, unsigned, int);
cudaError_t __real_cudaEventCreate(cudaEvent_t*);
cudaError_t __real_cudaEventCreateWithFlags(cudaEvent_t*, unsigned);
cudaError_t __real_cudaFree(void*);
cudaError_t __real_cudaFreeAsync(void*, cudaStream_t);
cudaError_t __real_cudaFreeAsync_ptsz(void*, cudaStream_t);
cudaError_t __real_cudaFreeHost(void*);
cudaError_t __real_cudaHostUnregister(void*);
cudaError_t __real_cudaStreamDestroy(cudaStream_t);
cudaError_t __real_cudaEventDestroy(cudaEvent_t);
cudaError_t __real_cudaDeviceReset();
}
// NOLINTEND(bugprone-reserved-identifier)

namespace check::backend {
namespace {

constexpr const char* device_memory = "device memory";
constexpr const char* managed_memory = "managed memory";
constexpr const char* pinned_memory = "pinned memory";
constexpr const char* streams = "streams";
constexpr const char* events = "events";

// Poisoning more on the host would cost time, and memory that the code may never touch.
constexpr std::size_t most_poisoned_on_host = std::size_t{16} << 20U;

struct Ledger {
  struct Entry {
    const char* kind;
    std::size_t bytes;
  };

  std::mutex mutex;
  std::map<const void*, Entry> entries;
};

// Never destroyed: the program's static variables release what they hold as it exits.
Ledger& ledger() {
  static auto* ledger = new Ledger;
  return *ledger;
}

// Enters what a call has stored at `handle`, if it succeeded.
template <typename Handle>
cudaError_t taken(cudaError_t status, const char* kind, Handle* handle, std::size_t bytes = 0) {
  if (status == cudaSuccess && *handle != nullptr) {
    const std::scoped_lock lock(ledger().mutex);
    ledger().entries[*handle] = {kind, bytes};
  }
  return status;
}

// The wrong call for a kind of memory releases nothing. Other errors are not the call's own.
cudaError_t released(cudaError_t status, const void* handle) {
  if (status != cudaErrorInvalidValue) {
    const std::scoped_lock lock(ledger().mutex);
    ledger().entries.erase(handle);
  }
  return status;
}

bool wants_poison(cudaError_t status, std::size_t bytes) {
  return status == cudaSuccess && bytes > 0 && !NoPoison::is_in_force() && !is_recording() &&
         !under_sanitizer();
}

cudaError_t taken_pinned(cudaError_t status, void** memory, std::size_t bytes) {
  if (wants_poison(status, bytes)) {
    std::memset(*memory, poison, std::min(bytes, most_poisoned_on_host));
  }
  return taken(status, pinned_memory, memory, bytes);
}

}  // namespace

Held held() {
  const std::scoped_lock lock(ledger().mutex);
  Held held;
  for (const auto& [handle, entry] : ledger().entries) {
    ++held[entry.kind].count;
    held[entry.kind].bytes += entry.bytes;
  }
  return held;
}

// On a stream of its own, so as to order nothing that the code under test left unordered.
void poison_fresh(void* memory, std::size_t bytes) {
  static cudaStream_t stream = [] {
    cudaStream_t created = nullptr;
    cuda_check(__real_cudaStreamCreateWithFlags(&created, cudaStreamNonBlocking));
    return created;
  }();
  cuda_check(cudaMemsetAsync(memory, poison, bytes, stream));
  cuda_check(cudaStreamSynchronize(stream));
}

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

cudaError_t __wrap_cudaMalloc(void** memory, size_t bytes) {
  const cudaError_t status = __real_cudaMalloc(memory, bytes);
  if (wants_poison(status, bytes)) {
    poison_fresh(*memory, bytes);
  }
  return taken(status, device_memory, memory, bytes);
}

cudaError_t __wrap_cudaMallocPitch(void** memory, size_t* pitch, size_t width, size_t height) {
  const cudaError_t status = __real_cudaMallocPitch(memory, pitch, width, height);
  if (wants_poison(status, width * height)) {
    poison_fresh(*memory, *pitch * height);
  }
  return taken(status, device_memory, memory, width * height);
}

cudaError_t __wrap_cudaMalloc3D(cudaPitchedPtr* memory, cudaExtent extent) {
  const cudaError_t status = __real_cudaMalloc3D(memory, extent);
  return status != cudaSuccess ? status
                               : taken(status, device_memory, &memory->ptr,
                                       extent.width * extent.height * extent.depth);
}

cudaError_t __wrap_cudaMallocAsync(void** memory, size_t bytes, cudaStream_t stream) {
  return taken(__real_cudaMallocAsync(memory, bytes, stream), device_memory, memory, bytes);
}

cudaError_t __wrap_cudaMallocAsync_ptsz(void** memory, size_t bytes, cudaStream_t stream) {
  return taken(__real_cudaMallocAsync_ptsz(memory, bytes, stream), device_memory, memory, bytes);
}

cudaError_t __wrap_cudaMallocFromPoolAsync(void** memory, size_t bytes, cudaMemPool_t pool,
                                           cudaStream_t stream) {
  return taken(__real_cudaMallocFromPoolAsync(memory, bytes, pool, stream), device_memory, memory,
               bytes);
}

cudaError_t __wrap_cudaMallocFromPoolAsync_ptsz(void** memory, size_t bytes, cudaMemPool_t pool,
                                                cudaStream_t stream) {
  return taken(__real_cudaMallocFromPoolAsync_ptsz(memory, bytes, pool, stream), device_memory,
               memory, bytes);
}

// By the device: on some machines the host may not touch managed memory while a kernel runs.
cudaError_t __wrap_cudaMallocManaged(void** memory, size_t bytes, unsigned flags) {
  const cudaError_t status = __real_cudaMallocManaged(memory, bytes, flags);
  if (wants_poison(status, bytes) && flags == cudaMemAttachGlobal) {
    poison_fresh(*memory, std::min(bytes, most_poisoned_on_host));
  }
  return taken(status, managed_memory, memory, bytes);
}

cudaError_t __wrap_cudaMallocHost(void** memory, size_t bytes) {
  return taken_pinned(__real_cudaMallocHost(memory, bytes), memory, bytes);
}

cudaError_t __wrap_cudaHostAlloc(void** memory, size_t bytes, unsigned flags) {
  return taken_pinned(__real_cudaHostAlloc(memory, bytes, flags), memory, bytes);
}

cudaError_t __wrap_cudaHostRegister(void* memory, size_t bytes, unsigned flags) {
  return taken(__real_cudaHostRegister(memory, bytes, flags), pinned_memory, &memory, bytes);
}

cudaError_t __wrap_cudaStreamCreate(cudaStream_t* stream) {
  return taken(__real_cudaStreamCreate(stream), streams, stream);
}

cudaError_t __wrap_cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return taken(__real_cudaStreamCreateWithFlags(stream, flags), streams, stream);
}

cudaError_t __wrap_cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags,
                                                int priority) {
  return taken(__real_cudaStreamCreateWithPriority(stream, flags, priority), streams, stream);
}

cudaError_t __wrap_cudaEventCreate(cudaEvent_t* event) {
  return taken(__real_cudaEventCreate(event), events, event);
}

cudaError_t __wrap_cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return taken(__real_cudaEventCreateWithFlags(event, flags), events, event);
}

cudaError_t __wrap_cudaFree(void* memory) {
  return released(__real_cudaFree(memory), memory);
}

cudaError_t __wrap_cudaFreeAsync(void* memory, cudaStream_t stream) {
  return released(__real_cudaFreeAsync(memory, stream), memory);
}

cudaError_t __wrap_cudaFreeAsync_ptsz(void* memory, cudaStream_t stream) {
  return released(__real_cudaFreeAsync_ptsz(memory, stream), memory);
}

cudaError_t __wrap_cudaFreeHost(void* memory) {
  return released(__real_cudaFreeHost(memory), memory);
}

cudaError_t __wrap_cudaHostUnregister(void* memory) {
  return released(__real_cudaHostUnregister(memory), memory);
}

cudaError_t __wrap_cudaStreamDestroy(cudaStream_t stream) {
  return released(__real_cudaStreamDestroy(stream), stream);
}

cudaError_t __wrap_cudaEventDestroy(cudaEvent_t event) {
  return released(__real_cudaEventDestroy(event), event);
}

cudaError_t __wrap_cudaDeviceReset() {
  {
    const std::scoped_lock lock(ledger().mutex);
    ledger().entries.clear();
  }
  return __real_cudaDeviceReset();
}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier)

}  // namespace check::backend

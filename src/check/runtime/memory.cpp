#include <cuda_runtime.h>

#include <pitfalls/cuda_check.hpp>
#include <pitfalls/stream.hpp>

#include "check/backend.hpp"
#include "check/runtime/earlier_work.hpp"
#include "check/runtime/poison.hpp"
#include "check/runtime/status.hpp"
#include "check/setting.hpp"
#include "check/this_case.hpp"

namespace check::backend {
namespace {

MemoryKind kind_at(const void* address) {
  cudaPointerAttributes attributes{};
  if (cudaPointerGetAttributes(&attributes, address) != cudaSuccess) {
    cudaGetLastError();  // or the code under test would be blamed for it
    return MemoryKind::host;
  }
  switch (attributes.type) {
    case cudaMemoryTypeDevice:
      return MemoryKind::device;
    case cudaMemoryTypeManaged:
      return MemoryKind::managed;
    case cudaMemoryTypeHost:
      return MemoryKind::pinned;
    default:
      return MemoryKind::host;
  }
}

void copy_on(cudaStream_t stream, void* target, const void* source, std::size_t bytes) {
  require_success(cudaStreamSynchronize(stream));
  if (bytes > 0) {
    require_success(stream == nullptr
                        ? cudaMemcpy(target, source, bytes, cudaMemcpyDefault)
                        : cudaMemcpyAsync(target, source, bytes, cudaMemcpyDefault, stream));
    // Even cudaMemcpy may return before an upload from pageable memory has arrived.
    require_success(cudaStreamSynchronize(stream));
  }
}

// Only the simulator sees a missing wait every time. On a GPU, work that the default stream does
// not wait for would win or lose the race by chance, so there everything is waited for.
void wait_as_usual() {
  if (on_simulator()) {
    open().simulator->wait_for_streams_of_the_check();
  } else {
    require_success(cudaDeviceSynchronize());
  }
}

}  // namespace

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

void copy(void* target, const void* source, std::size_t bytes, Order order) {
  // The simulator names the line of a refused launch, but only if nobody has asked for its error.
  if (!on_simulator()) {
    cuda_check(cudaGetLastError());
  }
  if (order.after == Order::After::nothing) {
    const Stream unordered;
    copy_on(unordered.get(), target, source, bytes);
    return;
  }
  if (order.after == Order::After::default_stream) {
    wait_as_usual();
  }
  copy_on(order.stream, target, source, bytes);
}

MemoryKind kind_at_both_ends(const void* memory, std::size_t bytes) {
  const MemoryKind kind = kind_at(memory);
  const bool agree = bytes == 0 || kind_at(static_cast<const char*>(memory) + bytes - 1) == kind;
  return agree ? kind : MemoryKind::host;
}

}  // namespace check::backend

// CUDA leaves a copy onto itself undefined. The simulator takes it as a read and a write that
// change nothing, not even which bytes count as written.
void check::detail::queue_rewrite(void* device_memory, std::size_t bytes) {
  if (on_simulator() && bytes > 0) {
    this_case().has_queued_earlier_work = true;
    require_success(cudaMemcpyAsync(device_memory, device_memory, bytes, cudaMemcpyDeviceToDevice));
  }
}

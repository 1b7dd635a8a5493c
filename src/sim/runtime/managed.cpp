// Hints about where managed memory should be. It is all in one place here, so they move nothing,
// but they are checked, and take their place in a stream's order.
#include "sim/core/device.hpp"
#include "sim/runtime/allocations.hpp"
#include "sim/runtime/properties.hpp"
#include "sim/runtime/streams.hpp"

namespace pitfalls_sim::runtime {
namespace {

void require_managed(const void* pointer, size_t bytes) {
  const Region* region = live_region_at(pointer);
  require(region != nullptr && region->space == Space::managed &&
          region->holds(address_of(pointer), bytes));
}

void require_location(cudaMemLocation location) {
  require(location.type != cudaMemLocationTypeInvalid);
  if (location.type == cudaMemLocationTypeDevice) {
    require_device(location.id);
  }
}

void queue_hint(cudaStream_t handle) {
  Stream& stream = usable_stream(handle);
  if (stream.is_capturing()) {
    give_up(std::string("a capture of ") + current_call());
  }
  stream.submit(new Marker);
}

}  // namespace
}  // namespace pitfalls_sim::runtime

using namespace pitfalls_sim::runtime;

cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, cudaMemLocation location,
                                 unsigned flags, cudaStream_t stream) {
  return serve(__func__, [&] {
    require(bytes != 0 && flags == 0);
    require_managed(pointer, bytes);
    require_location(location);
    queue_hint(stream);
  });
}

cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice,
                          cudaMemLocation location) {
  return serve(__func__, [&] {
    require(bytes != 0);
    require_managed(pointer, bytes);
    if (advice == cudaMemAdviseSetPreferredLocation || advice == cudaMemAdviseSetAccessedBy ||
        advice == cudaMemAdviseUnsetAccessedBy) {
      require_location(location);
    }
  });
}

cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer, size_t bytes,
                                     unsigned flags) {
  return serve(__func__, [&] {
    require_managed(pointer, bytes);
    require(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost ||
            (flags == cudaMemAttachSingle && !stream_of(stream).label().is_legacy()));
    queue_hint(stream);
  });
}

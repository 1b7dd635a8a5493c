// Pinning memory that the host already has.
#include <set>

#include "sim/core/device.hpp"
#include "sim/core/memory.hpp"
#include "sim/runtime/allocations.hpp"
#include "sim/runtime/capture.hpp"
#include "sim/runtime/streams.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim::runtime {
namespace {

/// Where each registered range starts, or did before the device was reset.
struct Registrations {
  std::set<Address> starts;
};

bool overlaps_registration(Address begin, size_t bytes) {
  const std::set<Address>& starts = lasting<Registrations>().starts;
  for (auto at = starts.lower_bound(begin); at != starts.end() && *at - begin < bytes; ++at) {
    if (memory::region_at(*at) != nullptr) {
      return true;
    }
  }
  return memory::region_at(begin) != nullptr;
}

Region& registration_at(const void* pointer) {
  Region* region = live_region_at(pointer);
  require(region != nullptr, cudaErrorHostMemoryNotRegistered);
  require(region->origin == Origin::registered && region->begin == address_of(pointer));
  return *region;
}

}  // namespace
}  // namespace pitfalls_sim::runtime

using namespace pitfalls_sim;
using namespace pitfalls_sim::runtime;

cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags) {
  return serve(__func__, [&] {
    constexpr unsigned known_flags = cudaHostRegisterPortable | cudaHostRegisterMapped |
                                     cudaHostRegisterIoMemory | cudaHostRegisterReadOnly;
    const Address begin = address_of(pointer);
    require(pointer != nullptr && !memory::is_in_arena(begin) && flags <= known_flags);
    require(bytes != 0 && bytes <= memory::capacity);
    forbid_during_strict_capture();
    require(!overlaps_registration(begin, bytes), cudaErrorHostMemoryAlreadyRegistered);
    memory::adopt(Space::pinned, Origin::registered, pointer, bytes, Trail::here());
    lasting<Registrations>().starts.insert(begin);
  });
}

cudaError_t cudaHostUnregister(void* pointer) {
  return serve(__func__, [&] {
    require(pointer != nullptr);
    forbid_during_strict_capture();
    registration_at(pointer);
    synchronize(streams::device_clock());
    release(registration_at(pointer), Trail::here());
    lasting<Registrations>().starts.erase(address_of(pointer));
  });
}

cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned flags) {
  return serve(__func__, [&] {
    const Region* region = live_region_at(on_host);
    require(flags == 0 && region != nullptr && region->is_open_to_host());
    pointee(on_device) = on_host;
  });
}

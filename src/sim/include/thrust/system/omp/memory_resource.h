// Replaces the OpenMP system's memory resources, from which all of Thrust's vectors allocate.
#pragma once
#pragma GCC system_header

#include <thrust/mr/memory_resource.h>
#include <thrust/system/omp/pointer.h>

#include <cstddef>

#include "simulator/thrust/memory.hpp"

namespace pitfalls_sim::thrust_glue {

template <Memory kind, typename Pointer>
class Resource final : public thrust::mr::memory_resource<Pointer> {
 public:
  Pointer do_allocate(std::size_t bytes, std::size_t /*alignment*/ = 0) override {
    return Pointer(thrust_glue::allocate(kind, bytes));
  }

  void do_deallocate(Pointer memory, std::size_t /*bytes*/, std::size_t /*alignment*/) override {
    release(kind, memory.get());
  }
};

using DeviceResource = Resource<Memory::device, thrust::omp::pointer<void>>;
using ManagedResource = Resource<Memory::managed, thrust::omp::universal_pointer<void>>;
using PinnedResource = Resource<Memory::pinned, thrust::omp::universal_pointer<void>>;

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system::omp {

using memory_resource = pitfalls_sim::thrust_glue::DeviceResource;
using universal_memory_resource = pitfalls_sim::thrust_glue::ManagedResource;
using universal_host_pinned_memory_resource = pitfalls_sim::thrust_glue::PinnedResource;

}  // namespace system::omp
THRUST_NAMESPACE_END

// The CUDA system's allocators are those of the system that runs here.
#pragma once
#pragma GCC system_header

#include <thrust/system/cuda/memory_resource.h>
#include <thrust/system/omp/memory.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda {

using omp::allocator;
using omp::universal_allocator;
using omp::universal_host_pinned_allocator;

}  // namespace system::cuda
THRUST_NAMESPACE_END

// The CUDA system's memory resources are those of the system that runs here.
#pragma once
#pragma GCC system_header

#include <thrust/system/cuda/pointer.h>
#include <thrust/system/omp/memory_resource.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda {

using omp::memory_resource;
using omp::universal_host_pinned_memory_resource;
using omp::universal_memory_resource;

}  // namespace system::cuda
THRUST_NAMESPACE_END

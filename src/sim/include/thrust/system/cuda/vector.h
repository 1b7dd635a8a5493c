// The CUDA system's vectors are those of the system that runs here.
#pragma once
#pragma GCC system_header

#include <thrust/system/cuda/memory.h>
#include <thrust/system/omp/vector.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda {

using omp::universal_host_pinned_vector;
using omp::universal_vector;
using omp::vector;

}  // namespace system::cuda
THRUST_NAMESPACE_END

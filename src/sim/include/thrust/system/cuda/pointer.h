// The CUDA system's pointers are those of the system that runs here.
#pragma once
#pragma GCC system_header

#include <thrust/system/omp/pointer.h>

THRUST_NAMESPACE_BEGIN
namespace system::cuda {

using omp::pointer;
using omp::reference;
using omp::universal_pointer;

}  // namespace system::cuda
THRUST_NAMESPACE_END

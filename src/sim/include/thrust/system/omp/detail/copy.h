// Adds the copy of thrust::cuda::par_nosync to that of the OpenMP system.
#pragma once
#pragma GCC system_header

#include_next <thrust/system/omp/detail/copy.h>

#include "simulator/thrust/queued_copy.hpp"

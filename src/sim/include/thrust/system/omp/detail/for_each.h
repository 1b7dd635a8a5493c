// Adds the for_each of thrust::cuda::par_nosync to that of the OpenMP system.
#pragma once
#pragma GCC system_header

#include_next <thrust/system/omp/detail/for_each.h>

#include "simulator/thrust/queued_for_each.hpp"

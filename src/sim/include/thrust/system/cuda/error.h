// The category of CUDA's errors, for thrust::system_error.
#pragma once
#pragma GCC system_header

#include <thrust/system/omp/detail/execution_policy.h>

#include "simulator/thrust/errors.hpp"

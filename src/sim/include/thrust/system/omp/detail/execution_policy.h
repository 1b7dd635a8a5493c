// Thrust's OpenMP system is the simulator's device. It lends its names and types, and none of its
// algorithms: simulator/thrust/algorithms.hpp takes their place, so nothing needs OpenMP itself.
#pragma once
#pragma GCC system_header

#include <cuda_runtime.h>

#include "simulator/thrust/device_policy_bases.hpp"

#include_next <thrust/system/omp/detail/execution_policy.h>

#include "simulator/thrust/memory.hpp"
#include "simulator/thrust/policies.hpp"

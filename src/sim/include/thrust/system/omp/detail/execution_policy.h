// Every header of Thrust that can reach the device comes through here, so this is where its
// OpenMP system is tied to the simulator.
#pragma once
#pragma GCC system_header

#include <cuda_runtime.h>

#include "simulator/thrust/device_policy_members.hpp"

#include_next <thrust/system/omp/detail/execution_policy.h>

#include "simulator/thrust/algorithms.hpp"
#include "simulator/thrust/memory.hpp"

// Every header of Thrust that has an algorithm or a device reference comes through here, and here
// Thrust has declared all that the simulator's algorithms need.
#pragma once
#pragma GCC system_header

#include_next <thrust/detail/raw_reference_cast.h>

#include "simulator/thrust/algorithms.hpp"

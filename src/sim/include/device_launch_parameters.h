/// @file
/// threadIdx, blockIdx, blockDim, gridDim and warpSize.
#pragma once

#include "simulator/thread.hpp"

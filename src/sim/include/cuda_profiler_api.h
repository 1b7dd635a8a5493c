/// @file
/// The marks that a program leaves for a profiler. With none attached they do nothing, as on a GPU.
#pragma once

#include <driver_types.h>

#pragma GCC visibility push(default)
extern "C" {
cudaError_t cudaProfilerStart();
cudaError_t cudaProfilerStop();
}
#pragma GCC visibility pop

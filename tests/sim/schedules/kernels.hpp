// Launches, for tests that are ordinary C++.
#pragma once

#include <driver_types.h>

namespace schedules {

void launch_nothing(unsigned blocks, cudaStream_t stream);
void launch_trap(cudaStream_t stream);

}  // namespace schedules

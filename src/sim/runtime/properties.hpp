// The one device that there is: a small card with the limits of compute capability 9.0.
#pragma once

#include <driver_types.h>

namespace pitfalls_sim::runtime {

const cudaDeviceProp& device_properties();

/// Refuses any number but the device's.
void require_device(int device);

}  // namespace pitfalls_sim::runtime

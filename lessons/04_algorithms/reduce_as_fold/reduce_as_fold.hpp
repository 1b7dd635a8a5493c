/// @file
/// Measures a signal that is already on the device.
#pragma once

#include <cstddef>

/// The sum of the squares of `count` samples in device memory, computed on the device in double
/// precision.
///
/// The samples are left as they are. With no samples, the energy is 0.
/// Work that the caller queued earlier on the default stream comes first.
double signal_energy(const double* device_samples, std::size_t count);

/// @file
/// Measures how far a machine's parts are from their intended size.
#pragma once

#include <cstddef>

/// The sum of (size - target) squared over `count` sizes, worked out on the device in double
/// precision.
///
/// `device_sizes` is in device memory, and is only read. The sizes may nearly fill the device, so
/// the call takes no memory in proportion to them, there or on the host. It may take a fixed amount
/// of scratch memory, up to 16 MB, and room for a partial sum for every 64 sizes.
///
/// Work that the caller queued earlier on the default stream comes first.
double squared_error(const double* device_sizes, std::size_t count, double target);

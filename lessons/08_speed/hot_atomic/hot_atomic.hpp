/// @file
/// Adds up the rain that fell on a weather model's map.
#pragma once

#include <cstddef>

/// Stores the sum of `count` cells in `*device_total`, on the default stream.
/// Work that the caller queued earlier on the default stream comes first.
///
/// Both pointers are to device memory, and the cells are only read. They may be added in any order,
/// in double precision. A cell may be negative, where more water evaporated than fell.
///
/// On a large map it reaches at least 20% of the bandwidth of a device-to-device copy.
void total_rainfall(const double* device_cells, std::size_t count, double* device_total);

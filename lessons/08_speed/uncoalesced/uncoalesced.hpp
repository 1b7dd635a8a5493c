/// @file
/// Converts a table of sensor readings to physical units.
#pragma once

/// Multiplies each cell of a table by its column's factor, in place, on the default stream.
/// Work that the caller queued earlier on the default stream comes first.
///
/// Both arrays are in device memory. The table is stored row after row, so that a cell lies at
/// `row * columns + column`. It has fewer than 2^31 cells, and may have none.
///
/// On a large table of any shape, even one row or one column, it reaches at least 30% of the
/// bandwidth of a device-to-device copy. The bytes that count are those of each cell, read and
/// written, and those of each factor, read once.
void scale_columns(float* device_table, unsigned rows, unsigned columns,
                   const float* device_factors);

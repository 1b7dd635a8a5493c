/// @file
/// Corrects a camera's picture, in which each column of the sensor has an offset of its own.
#pragma once

/// Adds `offsets[column]` to every pixel of that column, on the GPU, and touches nothing else.
///
/// Both pointers are device addresses. The pixels lie row after row, and there is one offset for
/// each column. `rows` and `columns` are each from 0 to 30,000. Pixels and offsets may be negative,
/// and every corrected pixel fits in an int. The work is queued on the default stream.
void correct_columns(int* pixels, const int* offsets, int rows, int columns);

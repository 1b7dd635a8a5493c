/// @file
/// Adds up each row of a table, such as a day's readings for each of many meters.
#pragma once

/// The widest table that sum_rows() takes.
inline constexpr int max_width = 1024;

/// Sets `sums[r]` to the sum of row `r`, on the GPU, and touches nothing else.
///
/// Both pointers are device addresses, and the values lie row after row. `rows` may be 0, and
/// `width` is from 1 to `max_width`. Values may be negative, and the sum of any of the values in a
/// row fits in an int. The work is queued on the default stream.
void sum_rows(const int* table, int rows, int width, int* sums);

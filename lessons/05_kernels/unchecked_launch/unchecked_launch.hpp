/// @file
/// Fills a look-up table, with a block size that a tuner chooses by trying several.
#pragma once

/// Sets `table[i]` to `i * i` for each `i` below `count`, on the GPU.
///
/// `table` is a device address, and `count` is from 0 to 46,000. The kernel runs in blocks of
/// exactly `block_size` threads, which is from 1 to a million, and is queued on the default stream.
///
/// @throws std::runtime_error if the launch is refused, for whatever reason. The caller may then
/// try again with another size.
void fill_squares(int* table, int count, int block_size);

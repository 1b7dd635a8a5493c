/// @file
/// Mirrors a picture from left to right.
#pragma once

/// The widest picture that mirror() takes.
inline constexpr int max_width = 1024;

/// Reverses each row in place, on the GPU, and touches nothing else.
///
/// `pixels` is a device address, and the pixels lie row after row. A pixel may be any int. `rows`
/// may be 0, and `width` is from 1 to `max_width`. The work is queued on the default stream.
void mirror(int* pixels, int rows, int width);

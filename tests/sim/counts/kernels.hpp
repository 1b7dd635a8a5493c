// Launches of 4 blocks of 256 threads, which are 32 warps. Each array has `array_size` elements.
#pragma once

inline constexpr unsigned array_size = 32 * 1024;

void copy_with_stride(const float* from, float* to, unsigned stride);
void copy_in_fours(const float* from, float* to);
void copy_even_lanes(const float* from, float* to);
void copy_through_tile(const float* from, float* to, unsigned stride);
void add_up(const float* from, float* total);

/// @file
/// The histogram of a grey picture.
#pragma once

#include <cstdint>
#include <vector>

/// The number of grey levels.
inline constexpr int levels = 256;

/// For each of the grey levels, how many of the `count` pixels have it, counted on the GPU.
///
/// `pixels` is a device address, and `count` is from 0 to a billion. For a large picture, the
/// counting is shared among at least 32 threads. It is done when the function returns.
std::vector<int> histogram(const std::uint8_t* pixels, int count);

/// @file
/// Sends the columns of a table to the device.
#pragma once

#include <cstdint>
#include <vector>

/// Copies all of `values` to `device_column`, which is device memory with room for just that many.
///
/// `T` is `std::uint8_t`, `int` or `double`. There may be no values.
///
/// When the call returns, the copy is done or is queued on the default stream, and the caller is
/// free to change `values`.
/// Work that the caller queued earlier on the default stream comes first.
template <typename T>
void upload_column(T* device_column, const std::vector<T>& values);

/// @file
/// Counts the readings that are over a limit.
#pragma once

#include <cuda_runtime.h>

/// Room for a count, which the caller allocates once. What it holds on entry means nothing.
struct Counter {
  int* on_device;  ///< one int of device memory
  int* on_host;    ///< one int of pinned host memory
};

/// Returns how many of the `size` readings, in device memory, are greater than `limit`.
///
/// They are counted on the GPU, after the work that is already on `stream`, which may be what
/// writes them. The stream may be non-blocking or the default one, and other streams may be busy.
/// `size` is from 0 to a billion. A reading may be any float, and NaN is not greater than any
/// limit. The limit may be infinite.
int count_over(const float* readings, int size, float limit, Counter counter, cudaStream_t stream);

/// @file
/// A simulation, and a stopwatch for work on the GPU.
#pragma once

#include <cuda_runtime.h>

#include <functional>

/// Queues a kernel on `stream` that takes `size` populations in device memory through `steps`
/// generations, in each of which x becomes 2.5 x (1 - x). Does not wait for it.
///
/// Each population is from 0 to 1. `size` is from 0 to a billion, and `steps` may be 0.
void queue_simulation(float* populations, int size, int steps, cudaStream_t stream);

/// Calls `queue_work` once, and returns how many milliseconds the work that it queues on `stream`
/// takes to run, fractions included.
///
/// Work that was queued before, on this stream or another, is not counted. The stream may be
/// non-blocking or the default one.
double milliseconds_for(const std::function<void()>& queue_work, cudaStream_t stream);

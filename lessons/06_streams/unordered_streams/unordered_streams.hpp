/// @file
/// Adds a bonus to every score of a match.
#pragma once

#include <cuda_runtime.h>

#include <vector>

/// Adds `bonus` to each of the `size` scores in device memory, and returns the new scores.
///
/// The adding is done on the GPU, after the work that is already on `stream`, which may be what
/// writes the scores. Later work on `stream` sees the new scores. The stream may be non-blocking or
/// the default one, and other streams may be busy.
///
/// `size` is from 0 to a billion. Scores and the bonus may be negative, and every new score fits in
/// an int.
std::vector<int> add_bonus(int* scores, int size, int bonus, cudaStream_t stream);

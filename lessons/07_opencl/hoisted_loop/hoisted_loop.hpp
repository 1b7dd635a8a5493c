/// @file
/// The benchmark, stage 4: make each kernel do the work that it is timed for.
#pragma once

#include <vector>

/// What one kernel gave, and how long it took, to the nanosecond.
struct Measurement {
  double sum = 0.0;
  double running_ms = 0.0;  ///< from the kernel's start to its end, by the device's own clock
};

/// Runs one kernel of one work-item for each input, kernel i at global offset i, and measures each.
/// Each starts from 0 and does `sum += tanh(x[i] - sum) / iterations` in double, `iterations`
/// times.
///
/// There may be any number of inputs, or none, of any finite value. `iterations` is at least 1.
std::vector<Measurement> time_kernels(const std::vector<double>& inputs, int iterations);

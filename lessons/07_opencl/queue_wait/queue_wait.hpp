/// @file
/// The benchmark, stage 2: time each kernel.
#pragma once

#include <vector>

/// What one kernel gave, and how long it took, to the nanosecond.
struct Measurement {
  double sum = 0.0;
  double running_ms = 0.0;  ///< from the kernel's start to its end, by the device's own clock
};

/// Runs the kernel of <pitfalls/benchmark.hpp> once for each input, and measures each run.
/// Kernel i has one work-item, at global offset i.
///
/// There may be any number of inputs, or none, of any finite value. `iterations` is at least 1.
std::vector<Measurement> time_kernels(const std::vector<double>& inputs, int iterations);

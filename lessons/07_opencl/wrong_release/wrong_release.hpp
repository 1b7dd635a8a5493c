/// @file
/// The benchmark, stage 5: the whole of it, on buffers that its caller provides.
#pragma once

#include <cstddef>
#include <memory>
#include <pitfalls/opencl.hpp>
#include <vector>

/// What one kernel gave, and how long it took by the device's own clock, to the nanosecond.
struct Measurement {
  double sum = 0.0;
  double queued_ms = 0.0;   ///< from being enqueued to starting
  double running_ms = 0.0;  ///< from starting to ending
};

/// Runs the kernel of <pitfalls/benchmark.hpp>, as often as it is asked to.
class Benchmark {
 public:
  virtual ~Benchmark() = default;

  /// Runs and measures one kernel for each of the first `count` inputs, which is at least 1.
  /// Kernel i has one work-item, at global offset i. The sums are in their buffer when it returns.
  /// @throws cl::Error if a command fails
  virtual std::vector<Measurement> run(std::size_t count, int iterations) = 0;
};

/// Makes a benchmark that reads doubles from `inputs` and writes as many to `sums`. Several may
/// live side by side. Each run uses what `inputs` holds at the time.
///
/// It holds a reference to each buffer for as long as it lives, so the caller may release its own
/// at any time. When it is destroyed it gives back every reference that it took, and no others.
std::unique_ptr<Benchmark> make_benchmark(cl_mem inputs, cl_mem sums);

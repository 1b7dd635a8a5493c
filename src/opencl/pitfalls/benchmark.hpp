/// @file
/// The job of the OpenCL track's benchmark, for the device and for the host.
#pragma once

#include <cstddef>
#include <vector>

namespace pitfalls::benchmark {

/// The kernel `settle(x, sums, iterations)`. Work-item i stores the sum for `x[i]` in `sums[i]`.
inline constexpr const char* source = R"(
  #pragma OPENCL EXTENSION cl_khr_fp64 : enable
  kernel void settle(global const double* x, global double* sums, int iterations) {
    const size_t i = get_global_id(0);
    double sum = 0.0;
    for (int step = 0; step < iterations; ++step) {
      sum += tanh(x[i] - sum) / iterations;
    }
    sums[i] = sum;
  })";

/// The benchmark's own inputs lie between this and its negative.
inline constexpr double largest_input = 2.6;

/// How far a device's sum may be from the host's: their `tanh` may round differently.
inline constexpr double tolerance = 1e-10;

/// `count` inputs, evenly spaced from -2.6 to 2.6.
std::vector<double> spread_inputs(std::size_t count);

/// The sum that the kernel should give for `x`.
double sum_on_host(double x, int iterations);

}  // namespace pitfalls::benchmark

/// @file
/// The benchmark, stage 1: run the kernels and fetch their results.
#pragma once

#include <vector>

/// Runs one kernel of one work-item for each input, kernel i at global offset i, and returns their
/// sums. Each starts from 0 and does `sum += tanh(x[i] - sum) / iterations`, `iterations` times.
///
/// There may be any number of inputs, or none, of any finite value. `iterations` is at least 1.
std::vector<double> run_kernels(const std::vector<double>& inputs, int iterations);

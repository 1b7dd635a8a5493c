// The same two jobs with no checks, on one core. Each returns the seconds of its best run.
#pragma once

#include <algorithm>
#include <string>

#include "figures.hpp"

double plain_saxpy(unsigned count);
double plain_transpose(unsigned side);

/// @throws pitfalls::opencl::NoDevice
std::string opencl_cpu_name();
double opencl_saxpy(unsigned count);
double opencl_transpose(unsigned side);

inline double best_seconds_for(const std::function<void()>& work) {
  double best = seconds_for(work);
  for (int run = 1; run < 5; ++run) {
    best = std::min(best, seconds_for(work));
  }
  return best;
}

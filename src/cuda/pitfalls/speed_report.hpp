/// @file
/// Speed in words, for a program to print. The CUDA simulator's times mean nothing, so there the
/// work is described without them.
#pragma once

#include <cuda_runtime.h>

#include <chrono>
#include <cstddef>
#include <functional>
#include <iomanip>
#include <pitfalls/cuda_check.hpp>
#include <pitfalls/device_time.hpp>
#include <sstream>
#include <string>

#ifdef PITFALLS_SIMULATOR
#include <simulator/control.hpp>
#endif

/// A time that was just measured for the work on `stream`, as "1.234 ms". The simulator says
/// instead whether that work has run yet.
inline std::string describe_time([[maybe_unused]] double milliseconds,
                                 [[maybe_unused]] cudaStream_t stream) {
#ifdef PITFALLS_SIMULATOR
  return cudaStreamQuery(stream) == cudaSuccess ? "the time came after the work had run"
                                                : "the time came while the work was still queued";
#else
  std::ostringstream text;
  text << std::fixed << std::setprecision(3) << milliseconds << " ms";
  return text.str();
#endif
}

/// Runs `work` once, and says how long the call took. The simulator says instead how much device
/// memory was in use at the most.
inline std::string describe_cost(const std::function<void()>& work) {
  std::ostringstream text;
#ifdef PITFALLS_SIMULATOR
  pitfalls_sim::start_counting();
  work();
  text << "Up to " << pitfalls_sim::stop_counting().peak_device_bytes
       << " bytes of device memory were in use. Only a GPU can show the time.";
#else
  const auto start = std::chrono::steady_clock::now();
  work();
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  text << "That took " << time.count() << " ms.";
#endif
  return text.str();
}

/// Runs `work`, perhaps many times, and compares it with a copy. `bytes` is what the job has to
/// read plus what it has to write. A GPU compares times, and the simulator compares counts.
inline std::string describe_speed(const std::function<void()>& work, std::size_t bytes) {
  std::ostringstream text;
#ifdef PITFALLS_SIMULATOR
  cuda_check(cudaDeviceSynchronize());
  pitfalls_sim::start_counting();
  work();
  cuda_check(cudaDeviceSynchronize());
  std::size_t sectors = 0;
  std::size_t atomics = 0;
  for (const pitfalls_sim::KernelCounts& kernel : pitfalls_sim::stop_counting().kernels) {
    sectors += kernel.load_sectors + kernel.store_sectors;
    atomics += kernel.atomics;
  }
  constexpr std::size_t sector_bytes = 32;
  text << "That took " << sectors << " sectors of 32 bytes, and " << atomics
       << " atomic operations.\nA copy moves as many bytes in " << bytes / sector_bytes
       << " sectors. Only a GPU can show the time.";
#else
  const double time = best_milliseconds(work);
  const double copy_time = copy_milliseconds(bytes);
  text << "That took " << time << " ms. A copy moves as many bytes in " << copy_time
       << " ms.\nThat is " << static_cast<int>(100 * copy_time / time)
       << "% of the copy's bandwidth.";
#endif
  return text.str();
}

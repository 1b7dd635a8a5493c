/// @file
/// Speed in words, for a program to print. The CUDA simulator's times mean nothing, so there the
/// work is described without them. No two runs take the same time, so on a GPU a description ends
/// with a conclusion that noise is too small to change.
#pragma once

#include <cuda_runtime.h>

#include <chrono>
#include <cstddef>
#include <cstdlib>
#include <functional>
#include <iomanip>
#include <pitfalls/cuda_check.hpp>
#include <pitfalls/device_buffer.hpp>
#include <pitfalls/device_time.hpp>
#include <sstream>
#include <string>
#include <vector>

#ifdef PITFALLS_SIMULATOR
#include <simulator/control.hpp>

/// Whether a clock says anything about this device.
inline constexpr bool times_are_real = false;

/// @cond
namespace pitfalls::detail {

inline pitfalls_sim::Activity::Kind counted_kind;
inline std::size_t counted = 0;

// The simulator calls this, so its accesses are not the program's.
__attribute__((no_sanitize("thread"))) inline void count(const pitfalls_sim::Activity& activity) {
  counted += activity.kind == counted_kind ? 1 : 0;
}

inline std::string describe_count(const std::function<void()>& work,
                                  pitfalls_sim::Activity::Kind kind, const std::string& noun) {
  // The simulator has one watcher at a time, and a trace must keep it.
  if (std::getenv("PITFALLS_TRACE") != nullptr) {
    work();
    return "The trace shows each " + noun + ".";
  }
  cuda_check(cudaDeviceSynchronize());
  counted_kind = kind;
  counted = 0;
  pitfalls_sim::watch_activity(count);
  work();
  cuda_check(cudaDeviceSynchronize());
  pitfalls_sim::watch_activity(nullptr);
  return "That took " + std::to_string(counted) + " " + noun + (counted == 1 ? "" : "s") +
         ". Only a GPU can show the time.";
}

}  // namespace pitfalls::detail
/// @endcond
#else
/// Whether a clock says anything about this device.
inline constexpr bool times_are_real = true;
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
       << "% of the copy's bandwidth: " << (time > 3 * copy_time ? "less" : "more")
       << " than a third.";
#endif
  return text.str();
}

/// Runs `work`, perhaps many times, and compares it with one upload of `bytes`. The simulator
/// counts its uploads instead.
inline std::string describe_uploads(const std::function<void()>& work,
                                    [[maybe_unused]] std::size_t bytes) {
#ifdef PITFALLS_SIMULATOR
  return pitfalls::detail::describe_count(work, pitfalls_sim::Activity::Kind::upload, "upload");
#else
  const std::vector<char> source(bytes);
  const DeviceBuffer<char> destination(bytes);
  const double time = best_milliseconds(work);
  const double upload_time = best_milliseconds([&] {
    cuda_check(cudaMemcpy(destination.data(), source.data(), bytes, cudaMemcpyHostToDevice));
  });
  std::ostringstream text;
  text << "That took " << time << " ms. One upload moves as many bytes in " << upload_time
       << " ms.\nIt is " << (time > 30 * upload_time ? "more" : "less")
       << " than 30 times as slow as that upload.";
  return text.str();
#endif
}

/// Calls `take_steps` with `steps`, perhaps many times, and compares one step with a copy of an
/// array of `bytes`, and with allocating one. The simulator counts the allocations instead.
inline std::string describe_steps(const std::function<void(int steps)>& take_steps, int steps,
                                  [[maybe_unused]] std::size_t bytes) {
#ifdef PITFALLS_SIMULATOR
  return pitfalls::detail::describe_count([&] { take_steps(steps); },
                                          pitfalls_sim::Activity::Kind::allocation, "allocation");
#else
  const double time = best_milliseconds([&] { take_steps(steps); });
  const double step_time = (time - best_milliseconds([&] { take_steps(0); })) / steps;
  const double copy_time = copy_milliseconds(2 * bytes);
  const DeviceBuffer<char> held(bytes);  // the only allocation on a device costs more than others
  const double allocation_time = best_milliseconds([&] { const DeviceBuffer<char> array(bytes); });
  std::ostringstream text;
  text << "That took " << time << " ms, and each step " << step_time
       << " ms.\nA copy of the array takes " << copy_time
       << " ms, and allocating and freeing one takes " << allocation_time
       << " ms.\nA step is nearer to "
       << (step_time > copy_time + allocation_time / 2 ? "the two together." : "the copy alone.");
  return text.str();
#endif
}

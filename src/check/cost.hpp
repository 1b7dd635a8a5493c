/// @file
/// Judging code by its record: where the work ran, and what it cost.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "check/record.hpp"
#include "check/simulator.hpp"

namespace check {

/// Runs `work` and returns the device's record of it. Returns nothing under the sanitizer, and
/// where CUPTI is missing; the lesson is then not checked here, unless it fails.
std::optional<Record> record(const std::function<void()>& work);

/// Runs `work`, and fails unless one of its kernels had at least `fewest_threads`: the work was
/// neither moved to the host nor left to a single thread. Kernels that only construct a
/// device_vector do not count. Give it an input of 100,000 items or so.
///
/// The simulator takes any of Thrust's algorithms for such a kernel. With OpenCL on a CPU, nothing
/// is run or judged.
void expect_work_on_gpu(const std::function<void()>& work, std::uint64_t fewest_threads = 256);

/// Runs `work`, and returns what it asked of global memory. Only the simulator counts that.
std::optional<Traffic> count_traffic(const std::function<void()>& work);

/// The events of one kind in words, such as "10,000 uploads of 4 bytes".
std::string summary(const Record& record, Event::Kind kind);

}  // namespace check

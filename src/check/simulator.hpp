/// @file
/// What the check library asks of the CUDA simulator, which only the cpu back end has.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <string>

namespace check {

/// What some work asked of global memory, in all its kernels.
struct Traffic {
  std::uint64_t sectors = 0;  ///< of 32 bytes, loaded or stored, for each request of a warp
  std::uint64_t atomics = 0;
  /// In one launch. An algorithm of Thrust counts as any number, and adds to no other count.
  std::uint64_t most_threads = 0;
};

namespace backend {

/// Ends a test case with no message of its own, as a finding says more than one could.
struct StoppedByFinding : std::exception {
  static constexpr const char* text = "the simulator stopped a kernel";

  const char* what() const noexcept override { return text; }
};

class Simulator {
 public:
  virtual ~Simulator() = default;

  /// Starts a run of the test cases. Findings go to the report from here on.
  virtual void start(std::uint64_t seed) = 0;

  /// Runs the work that a test case left queued, and lets the simulator look for leaks.
  virtual void end_case() = 0;

  /// Writes new findings to the report, and returns whether this run has had an error among them.
  virtual bool report_findings() = 0;

  /// What it knows of the cause of an exception with this text, after a line break; or nothing.
  virtual std::string more_about(const std::string& error) = 0;

  /// Runs `work` and all that it queues, and counts its sectors and atomics.
  virtual Traffic traffic_of(const std::function<void()>& work) = 0;
};

}  // namespace backend
}  // namespace check

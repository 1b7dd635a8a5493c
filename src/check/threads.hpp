/// @file
/// The threads on which Thrust runs on the CPU. It has four, however many cores there are.
#pragma once

#include "check/backend.hpp"

namespace check {

/// While one lives, Thrust runs on one thread of the CPU, in order: for an example whose wrong
/// answer is a race on several. It changes nothing on a GPU.
class OneCpuThread {
 public:
  OneCpuThread() { backend::use_one_thread(true); }
  ~OneCpuThread() { backend::use_one_thread(false); }
  OneCpuThread(const OneCpuThread&) = delete;
  OneCpuThread& operator=(const OneCpuThread&) = delete;
};

}  // namespace check

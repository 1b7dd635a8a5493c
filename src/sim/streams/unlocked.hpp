// Letting other host threads into the simulator for a while.
#pragma once

#include <unistd.h>

#include "sim/core/device.hpp"

namespace pitfalls_sim::streams {

/// Lets go of the device's mutex, which the caller holds exactly once.
class Unlocked {
 public:
  Unlocked() { device_mutex().unlock(); }
  ~Unlocked() { device_mutex().lock(); }
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
};

inline void sleep_unlocked(unsigned milliseconds) {
  const Unlocked unlocked;
  usleep(milliseconds * 1000);
}

}  // namespace pitfalls_sim::streams

// use_after_free: an access to freed memory, or a second free.
#pragma once

#include "sim/core/events.hpp"

namespace pitfalls_sim {

class UseAfterFreeChecker {
 public:
  static void on(const Strayed& stray);
  static void on(const ReleasedAgain& release);
};

}  // namespace pitfalls_sim

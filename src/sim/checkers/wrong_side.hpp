// wrong_side: device code touches ordinary host memory, or host code touches device memory.
#pragma once

#include "sim/core/events.hpp"

namespace pitfalls_sim {

class WrongSideChecker {
 public:
  static void on(const Strayed& stray);
};

}  // namespace pitfalls_sim

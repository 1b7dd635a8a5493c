// misaligned: an access that is not aligned for its type.
#pragma once

#include "sim/core/events.hpp"

namespace pitfalls_sim {

class MisalignedChecker {
 public:
  static void on(const Misaligned& access);
};

}  // namespace pitfalls_sim

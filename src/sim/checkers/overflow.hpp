// overflow: signed integer overflow in device code.
#pragma once

#include "sim/core/events.hpp"

namespace pitfalls_sim {

class OverflowChecker {
 public:
  static void on(const Overflowed& overflow);
};

}  // namespace pitfalls_sim

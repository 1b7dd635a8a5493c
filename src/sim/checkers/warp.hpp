// warp: the mask of a warp-wide function does not fit the lanes that call it.
#pragma once

#include "sim/core/events.hpp"

namespace pitfalls_sim {

class WarpChecker {
 public:
  static void on(const CallerLeftOut& call);
  static void on(const LaneNeverCame& call);
  static void on(const AbsentLaneMattered& shuffle);
};

}  // namespace pitfalls_sim

// out_of_bounds: an access or a copy outside its allocation or array.
#pragma once

#include "sim/core/events.hpp"

namespace pitfalls_sim {

class OutOfBoundsChecker {
 public:
  static void on(const Strayed& stray);
  static void on(const IndexStrayed& stray);
  static void on(const StackRanOut& event);
};

}  // namespace pitfalls_sim

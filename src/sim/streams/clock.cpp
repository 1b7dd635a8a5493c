#include "sim/streams/clock.hpp"

namespace pitfalls_sim::streams {

bool Clock::covers(const Clock& other) const {
  for (std::size_t timeline = 0; timeline < other.ticks_.size(); ++timeline) {
    if (other.ticks_[timeline] > tick_on(timeline)) {
      return false;
    }
  }
  return true;
}

void Clock::include(Stamp stamp) {
  if (covers(stamp)) {
    return;
  }
  if (stamp.timeline >= ticks_.size()) {
    ticks_.resize(stamp.timeline + 1);
  }
  ticks_[stamp.timeline] = stamp.tick;
}

void Clock::include(const Clock& other) {
  for (std::size_t timeline = other.ticks_.size(); timeline-- > 0;) {
    include(Stamp{timeline, other.ticks_[timeline]});
  }
}

}  // namespace pitfalls_sim::streams

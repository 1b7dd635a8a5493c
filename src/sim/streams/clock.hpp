// Vector clocks, which say what is sure to have happened before what.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace pitfalls_sim::streams {

/// A timeline is a chain of pieces of work, each ordered after the one before. The host has this
/// one to itself, and ticks each time that it has queued something.
inline constexpr std::size_t host_timeline = 0;

/// A place on a timeline. Ticks count from 1.
struct Stamp {
  std::size_t timeline = host_timeline;
  std::uint64_t tick = 0;
};

/// A set of stamps that, with each one, holds all that are ordered before it.
class Clock {
 public:
  std::uint64_t tick_on(std::size_t timeline) const {
    return timeline < ticks_.size() ? ticks_[timeline] : 0;
  }

  bool covers(Stamp stamp) const { return stamp.tick <= tick_on(stamp.timeline); }
  bool covers(const Clock& other) const;

  void include(Stamp stamp);
  void include(const Clock& other);

 private:
  std::vector<std::uint64_t> ticks_;
};

}  // namespace pitfalls_sim::streams

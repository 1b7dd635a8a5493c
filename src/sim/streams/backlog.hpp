// The work that has not ended yet, sorted into timelines. It decides nothing about when work runs.
#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "sim/streams/work.hpp"

namespace pitfalls_sim::streams {

struct PendingWork : Work {
  bool is_running = false;
  int polls = 0;
};

/// A timeline belongs to no stream: work goes on any whose last piece it is ordered after. So a
/// graph's branches need nothing special, and clocks do not grow with streams that come and go.
class Backlog {
 public:
  /// Gives the work its stamp, on the `preferred` timeline if it can follow there.
  PendingWork& add(Work work, std::size_t preferred);

  /// Takes out work that is at the head of its timeline.
  void remove(const PendingWork& work);

  std::size_t size() const { return size_; }

  /// The first piece of each timeline that has any.
  std::vector<PendingWork*> heads();

  /// A piece that `goal` covers and that waits for no other; null if all of `goal` has ended.
  /// It leads to the piece queued last, so later work overtakes earlier, and a missing wait shows.
  PendingWork* next_for(const Clock& goal);

  /// The piece that was queued last of those that `goal` covers, or null.
  PendingWork* last_for(const Clock& goal);

  /// The piece that was queued first, or null.
  PendingWork* oldest();

  /// The first host function of each timeline that has any.
  std::vector<PendingWork*> host_functions();

  /// Whether every piece is ordered after the stamp, or is the one that has it.
  bool is_all_after(Stamp stamp) const;

 private:
  struct Timeline {
    std::uint64_t last_tick = 0;
    std::deque<PendingWork> pending;
  };

  std::size_t timeline_for(const Clock& after, std::size_t preferred);

  // The first is the host's, and stays empty. Deques, as running work must not move.
  std::deque<Timeline> timelines_{1};
  std::size_t size_ = 0;
};

}  // namespace pitfalls_sim::streams

// race: two threads touch one place, one writes, and nothing orders them.
//
// This file finds such pairs. conflicts.hpp decides which of them are harmless.
#pragma once

#include "sim/checkers/access_history.hpp"
#include "sim/checkers/conflicts.hpp"
#include "sim/checkers/thread_order.hpp"

namespace pitfalls_sim {

class RaceChecker {
 public:
  PITFALLS_SIM_INLINE bool handles_quickly(const ThreadAccessed& access) {
    const auto* history = access.region.existing_shadow<AccessHistory>();
    return history != nullptr && history->cell_size() == access.size &&
           access.offset % access.size == 0 &&
           !(writes(access.action) && conflicts_.await_stored_values()) &&
           touch(access, *history, access.offset / access.size, Stamp::all_bytes, false);
  }

  void on(const ThreadAccessed& access);

  void on(const ThreadPaused& /*event*/) {
    if (conflicts_.await_stored_values()) {
      conflicts_.look_at_stored_values();
    }
  }

  void on(const Spun& spin) { conflicts_.take_for_flags(spin.region); }
  void on(const KernelEnded& /*event*/) { conflicts_.conclude(); }

  template <typename Event>
  auto on(const Event& event) -> decltype(std::declval<ThreadOrder&>().on(event)) {
    order_.on(event);
  }

 private:
  /// Stamps from before this mean nothing. A block has shared memory of its own, but takes over the
  /// history of the block before it.
  Interval history_start(const Region& region) const {
    return region.space == Space::shared ? order_.block_start() : order_.kernel_start();
  }

  /// Adds the access to the cell's history. Unless `is_vetted`, it does so only if that plainly
  /// holds no conflict, and returns whether it did.
  PITFALLS_SIM_INLINE bool touch(const ThreadAccessed& access, const AccessHistory& history,
                                 std::size_t cell, unsigned bytes, bool is_vetted) {
    const Interval start = history_start(access.region);
    const auto may_conflict = [&](Stamp earlier) {
      return earlier.moment().interval >= start &&
             !order_.plainly_precedes(earlier.moment(), access.thread);
    };
    const auto own_after = [&](Stamp earlier) {
      const Stamp own({order_.now(), access.thread.number}, access.site, is_atomic(access.action),
                      bytes);
      return own.with_bytes(bytes != Stamp::all_bytes && own.is_beside(earlier) ? earlier.bytes()
                                                                                : 0);
    };
    Stamp& write = history.writes[cell];
    Stamp& read = history.reads[cell];
    if (!is_vetted && !(is_atomic(access.action) && write.is_atomic()) && may_conflict(write)) {
      return false;
    }
    const bool has_second_read = read.has_company() && read.moment().interval >= start;
    if (writes(access.action)) {
      if (!is_vetted &&
          (may_conflict(read) || (has_second_read && may_conflict(history.second_reads[cell])))) {
        return false;
      }
      write = own_after(write);
    } else if (may_conflict(read)) {
      read = read.with_company();
      history.second_reads[cell] = own_after({});
    } else {
      read = own_after(read).with_company(has_second_read);
    }
    return true;
  }

  void note_seeds(const ThreadAccessed& atomic, const AccessHistory& history, std::size_t cell);
  void look_closely(const ThreadAccessed& access, const AccessHistory& history, std::size_t cell,
                    unsigned bytes);

  ThreadOrder order_;
  Conflicts conflicts_;
};

}  // namespace pitfalls_sim

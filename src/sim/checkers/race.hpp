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
  __attribute__((always_inline)) void on(const ThreadAccessed& access) {
    if (writes(access.action) && conflicts_.await_stored_values()) {
      conflicts_.look_at_stored_values();
    }
    auto& history = access.region.shadow<AccessHistory>();
    const bool is_one_cell =
        std::size_t{1} << history.shift() == access.size && access.offset % access.size == 0;
    if (is_one_cell && is_plain(access.action)) {
      touch(access, history, access.offset / access.size, Stamp::all_bytes);
    } else {
      touch_any(access, history);
    }
  }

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

  __attribute__((always_inline)) void touch(const ThreadAccessed& access, AccessHistory& history,
                                            std::size_t cell, unsigned bytes) {
    const Stamp own({order_.now(), access.thread.number}, access.site, is_atomic(access.action),
                    bytes);
    const Interval start = history_start(access.region);
    const auto may_conflict = [&](Stamp earlier) {
      return earlier.moment().interval >= start &&
             !order_.plainly_precedes(earlier.moment(), access.thread);
    };
    const auto joined_with = [&](Stamp earlier) {
      const bool is_part = bytes != Stamp::all_bytes && own.is_beside(earlier);
      return own.with_bytes(is_part ? earlier.bytes() : 0);
    };
    const Stamp write = history.writes[cell];
    const Stamp read = history.reads[cell];
    const bool is_unsure_of_write = !(own.is_atomic() && write.is_atomic()) && may_conflict(write);
    const bool has_second_read = read.has_company() && read.moment().interval >= start;

    if (writes(access.action)) {
      if (is_unsure_of_write || has_second_read || may_conflict(read)) {
        look_closely(access, history, cell, bytes);
      }
      history.writes[cell] = joined_with(write);
      return;
    }
    if (is_unsure_of_write) {
      look_closely(access, history, cell, bytes);
    }
    if (may_conflict(read)) {
      history.reads[cell] = read.with_company();
      history.second_reads[cell] = own;
    } else {
      history.reads[cell] = joined_with(read).with_company(has_second_read);
    }
  }

  void note_seeds(const ThreadAccessed& atomic, const AccessHistory& history, std::size_t cell);
  void touch_any(ThreadAccessed access, AccessHistory& history);
  void look_closely(ThreadAccessed access, AccessHistory& history, std::size_t cell,
                    unsigned bytes);

  ThreadOrder order_;
  Conflicts conflicts_;
};

}  // namespace pitfalls_sim

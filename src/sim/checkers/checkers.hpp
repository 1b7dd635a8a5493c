// The list of checkers. A checker is a class with an on() for each event that it cares about, so a
// new one is a file of its own and a line here.
#pragma once

#include <tuple>

#include "sim/checkers/barrier.hpp"
#include "sim/checkers/counts.hpp"
#include "sim/checkers/ignored_error.hpp"
#include "sim/checkers/leak.hpp"
#include "sim/checkers/misaligned.hpp"
#include "sim/checkers/out_of_bounds.hpp"
#include "sim/checkers/overflow.hpp"
#include "sim/checkers/race.hpp"
#include "sim/checkers/stream_order.hpp"
#include "sim/checkers/uninitialized.hpp"
#include "sim/checkers/use_after_free.hpp"
#include "sim/checkers/warp.hpp"
#include "sim/checkers/wrong_side.hpp"
#include "sim/core/events.hpp"

namespace pitfalls_sim {

using Checkers =
    std::tuple<OutOfBoundsChecker, UseAfterFreeChecker, MisalignedChecker, UninitializedChecker,
               WrongSideChecker, RaceChecker, BarrierChecker, WarpChecker, StreamOrderChecker,
               OverflowChecker, IgnoredErrorChecker, LeakChecker, Counter>;

/// Made as the library is loaded, which is before the program's variables, and never destroyed.
extern Checkers& checkers;

namespace detail {

template <typename Checker, typename Event>
__attribute__((always_inline)) inline auto tell(Checker& checker, const Event& event, int /*best*/)
    -> decltype(checker.on(event)) {
  checker.on(event);
}

template <typename Checker, typename Event>
void tell(Checker& /*checker*/, const Event& /*event*/, long /*otherwise*/) {}

template <typename Event, typename... Each>
__attribute__((always_inline)) inline void tell_each(std::tuple<Each...>& all, const Event& event) {
  (tell(std::get<Each>(all), event, 0), ...);
}

}  // namespace detail

// Resolved by the compiler, as an indirect call for each checker would cost more than the checks.
template <typename Event>
__attribute__((always_inline)) inline void announce(const Event& event) {
  if (!announcements_are_muted) {
    detail::tell_each(checkers, event);
  }
}

}  // namespace pitfalls_sim

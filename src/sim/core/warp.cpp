// The part of Block that brings the lanes of a warp together.
#include "sim/checkers/checkers.hpp"
#include "sim/core/block.hpp"

namespace pitfalls_sim {
namespace {

// What `self` takes from a meeting of `arrived`, in the warp that starts at `lanes`.
std::uint64_t share_of(const Meeting& self, const Thread* lanes, unsigned arrived) {
  std::uint64_t share = 0;
  switch (self.purpose) {
    case Meeting::Purpose::synchronize:
      break;
    case Meeting::Purpose::shuffle:
      share = lanes[self.source_lane].meeting.brought;
      break;
    case Meeting::Purpose::match:
      for_each_lane(arrived, [&](unsigned lane) {
        share |= lanes[lane].meeting.brought == self.brought ? 1U << lane : 0;
      });
      break;
    case Meeting::Purpose::reduce:
      share = lanes[__builtin_ctz(arrived)].meeting.brought;
      for_each_lane(arrived & (arrived - 1), [&](unsigned lane) {
        share = self.combine(share, lanes[lane].meeting.brought);
      });
      break;
  }
  return share;
}

}  // namespace

void Block::meet(Thread& thread) {
  warps_[thread.warp()].meeting |= thread.lane_bit();
  if ((thread.meeting.mask & thread.lane_bit()) == 0) {
    announce(CallerLeftOut{thread, thread.meeting.mask});
    end_meeting(thread, thread.lane_bit());
  } else {
    end_meeting_if_full(thread);
  }
}

// The lanes that wait for the same lanes as this one, to the same end.
unsigned Block::lanes_meeting(const Thread& thread) const {
  const Warp& warp = warps_[thread.warp()];
  const Thread* lanes = &thread - thread.lane();
  unsigned alike = 0;
  for_each_lane(warp.meeting & thread.meeting.mask, [&](unsigned lane) {
    const Meeting& other = lanes[lane].meeting;
    const bool same_lanes = ((other.mask ^ thread.meeting.mask) & warp.live) == 0;
    alike |= same_lanes && other.purpose == thread.meeting.purpose ? 1U << lane : 0;
  });
  return alike;
}

void Block::end_meeting_if_full(const Thread& thread) {
  const Warp& warp = warps_[thread.warp()];
  const unsigned expected = thread.meeting.mask & warp.live;
  if ((expected & ~warp.meeting) == 0 && lanes_meeting(thread) == expected) {
    end_meeting(thread, expected);
  }
}

void Block::end_meeting(const Thread& thread, unsigned lanes) {
  Thread* first = &threads_[thread.number - thread.lane()];
  for_each_lane(lanes, [&](unsigned lane) {
    Meeting& meeting = first[lane].meeting;
    const bool has_source =
        meeting.purpose != Meeting::Purpose::shuffle || (lanes >> meeting.source_lane & 1U) != 0;
    meeting.arrived = lanes;
    meeting.received = has_source ? share_of(meeting, first, lanes) : meeting.brought;
  });
  if (thread.meeting.purpose == Meeting::Purpose::synchronize) {
    announce(LanesSynchronized{*this, thread.warp(), lanes});
  }
  Warp& warp = warps_[thread.warp()];
  warp.meeting &= ~lanes;
  warp.ready |= lanes;
}

void Block::break_up_meeting() {
  for (std::size_t number = 0; number < warps_.size(); ++number) {
    if (const Warp& warp = warps_[number]; warp.meeting != 0) {
      const Thread* lanes = &threads_[number * warp_size];
      const Thread& waiter = lanes[__builtin_ctz(warp.meeting)];
      const unsigned arrived = lanes_meeting(waiter);
      const unsigned absent = waiter.meeting.mask & warp.live & ~arrived;
      announce(LaneNeverCame{waiter, lanes[__builtin_ctz(absent)]});
      end_meeting(waiter, arrived);
      return;
    }
  }
}

void Block::converge(Thread& thread) {
  warps_[thread.warp()].converging |= thread.lane_bit();
}

// Those at the lowest line go first, so that lanes in a branch catch up with those past it.
void Block::let_converged_lanes_go(unsigned warp) {
  Thread* lanes = &threads_[std::size_t{warp} * warp_size];
  unsigned& converging = warps_[warp].converging;
  const Thread* leader = &lanes[__builtin_ctz(converging)];
  for_each_lane(converging, [&](unsigned lane) {
    leader = lanes[lane].wait_id < leader->wait_id ? &lanes[lane] : leader;
  });
  unsigned together = 0;
  for_each_lane(converging, [&](unsigned lane) {
    together |= lanes[lane].waits_at == leader->waits_at ? 1U << lane : 0;
  });
  for_each_lane(together, [&](unsigned lane) { lanes[lane].meeting.arrived = together; });
  converging &= ~together;
  warps_[warp].ready |= together;
}

}  // namespace pitfalls_sim

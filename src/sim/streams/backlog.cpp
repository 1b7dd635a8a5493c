#include "sim/streams/backlog.hpp"

namespace pitfalls_sim::streams {

PendingWork& Backlog::add(Work work, std::size_t preferred) {
  const std::size_t number = timeline_for(work.after, preferred);
  Timeline& timeline = timelines_[number];
  work.stamp = {number, ++timeline.last_tick};
  ++size_;
  return timeline.pending.emplace_back(PendingWork{std::move(work)});
}

void Backlog::remove(const PendingWork& work) {
  timelines_[work.stamp.timeline].pending.pop_front();
  --size_;
}

std::vector<PendingWork*> Backlog::heads() {
  std::vector<PendingWork*> heads;
  for (Timeline& timeline : timelines_) {
    if (!timeline.pending.empty()) {
      heads.push_back(&timeline.pending.front());
    }
  }
  return heads;
}

PendingWork* Backlog::next_for(const Clock& goal) {
  PendingWork* next = nullptr;
  for (const Work* last = last_for(goal); last; last = last_for(next->after)) {
    next = &timelines_[last->stamp.timeline].pending.front();
  }
  return next;
}

PendingWork* Backlog::last_for(const Clock& goal) {
  PendingWork* last = nullptr;
  for (const PendingWork* head : heads()) {
    if (goal.covers(head->stamp)) {
      const auto [timeline, first_tick] = head->stamp;
      PendingWork& work = timelines_[timeline].pending[goal.tick_on(timeline) - first_tick];
      last = !last || work.was_queued_after(*last) ? &work : last;
    }
  }
  return last;
}

PendingWork* Backlog::oldest() {
  PendingWork* oldest = nullptr;
  for (PendingWork* head : heads()) {
    oldest = !oldest || oldest->was_queued_after(*head) ? head : oldest;
  }
  return oldest;
}

std::vector<PendingWork*> Backlog::host_functions() {
  std::vector<PendingWork*> functions;
  for (Timeline& timeline : timelines_) {
    for (PendingWork& work : timeline.pending) {
      if (work.operation->kind == Operation::Kind::host_function) {
        functions.push_back(&work);
        break;
      }
    }
  }
  return functions;
}

bool Backlog::is_all_after(Stamp stamp) const {
  for (const Timeline& timeline : timelines_) {
    if (timeline.pending.empty()) {
      continue;
    }
    const Work& head = timeline.pending.front();
    const bool has_stamp = head.stamp.timeline == stamp.timeline && head.stamp.tick == stamp.tick;
    if (!has_stamp && !head.after.covers(stamp)) {
      return false;
    }
  }
  return true;
}

std::size_t Backlog::timeline_for(const Clock& after, std::size_t preferred) {
  const auto can_follow = [&](std::size_t number) {
    return number != host_timeline && after.covers(Stamp{number, timelines_[number].last_tick});
  };
  if (can_follow(preferred)) {
    return preferred;
  }
  for (std::size_t number = 0; number < timelines_.size(); ++number) {
    if (can_follow(number)) {
      return number;
    }
  }
  timelines_.emplace_back();
  return timelines_.size() - 1;
}

}  // namespace pitfalls_sim::streams

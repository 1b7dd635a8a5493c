#include "sim/core/rehearsal.hpp"

#include <cstring>

#include "sim/checkers/checkers.hpp"

namespace pitfalls_sim {
namespace {

// The blocks of a kernel are mostly alike, and the one that differs is the last.
constexpr unsigned most_rehearsals = 8;
constexpr std::size_t most_kept_bytes = std::size_t{1} << 18U;

}  // namespace

void Rehearsal::begin_block(bool is_alone) {
  keeps_stores_ = is_alone && (++blocks_begun_ <= most_rehearsals || kernel_shuffles_);
  reader_ = nullptr;
  stores_.clear();
  overwritten_.clear();
}

void Rehearsal::note_store(Address address, std::size_t size) {
  if (!is_under_way() && overwritten_.size() + size > most_kept_bytes) {
    give_up_on_block();
    return;
  }
  stores_.push_back({address, size});
  overwritten_.insert(overwritten_.end(), bytes_at(address), bytes_at(address + size));
}

std::uint64_t Rehearsal::value_from_absent_lane(const Thread& thread, StandIns stand_ins) {
  if (reader_ == nullptr) {
    reader_ = &thread;
    absent_lane_ = thread.meeting.source_lane;
    read_at_ = thread.waits_at;
  }
  return run_ == Run::real ? 0 : run_ == Run::low ? stand_ins.low : stand_ins.high;
}

Rehearsal::Result Rehearsal::undo() {
  Result result = std::move(result_);
  result_ = {};
  for (const Store& store : stores_) {
    for (Address address = store.address; address < store.address + store.size; ++address) {
      result.changes[address] = *bytes_at(address);
    }
  }
  for (; !stores_.empty(); stores_.pop_back()) {
    const Store& store = stores_.back();
    const std::size_t kept = overwritten_.size() - store.size;
    std::memcpy(bytes_at(store.address), &overwritten_[kept], store.size);
    overwritten_.resize(kept);
  }
  // Storing what was there already is the same as not storing.
  for (auto change = result.changes.begin(); change != result.changes.end();) {
    change = change->second == *bytes_at(change->first) ? result.changes.erase(change) : ++change;
  }
  return result;
}

void Rehearsal::begin_run(Run run) {
  run_ = run;
  announcements_are_muted = is_under_way();
}

bool Rehearsal::wants_another_run(const Block& block) {
  if (run_ == Run::real) {
    const bool is_last = block.number() + 1 == block.launch().blocks();
    if (!keeps_stores_ || reader_ == nullptr || (++rehearsals_ > most_rehearsals && !is_last)) {
      return false;
    }
    real_result_ = undo();
    begin_run(Run::low);
  } else if (run_ == Run::low) {
    low_result_ = undo();
    begin_run(Run::high);
  } else {
    const Result high_result = undo();
    conclude(high_result.changes != low_result_.changes ||
             high_result.printed != low_result_.printed);
  }
  return is_under_way();
}

void Rehearsal::note_fault() {
  if (is_under_way()) {
    undo();
    conclude(true);
  }
}

void Rehearsal::conclude(bool mattered) {
  for (const auto& [address, value] : real_result_.changes) {
    *bytes_at(address) = value;
  }
  begin_run(Run::real);
  if (mattered) {
    announce(AbsentLaneMattered{*reader_, absent_lane_, read_at_});
  }
}

}  // namespace pitfalls_sim

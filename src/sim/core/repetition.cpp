#include "sim/core/repetition.hpp"

#include <string_view>

#include "sim/core/fiber.hpp"

namespace pitfalls_sim {
namespace {

// In pauses of the anchor. Its own state has to repeat by the first. The whole state is taken at
// the second, when every thread has had a turn, and has to be back between the third and the last.
constexpr unsigned own_repeat_by = 32;
constexpr unsigned state_taken_at = 160;
constexpr unsigned compared_from = 320;
constexpr unsigned compared_until = 480;

}  // namespace

std::uint64_t hash_of(const void* bytes, std::size_t size) {
  return std::hash<std::string_view>{}({static_cast<const char*>(bytes), size});
}

bool Repetition::look(const Thread& thread) {
  const std::uint64_t own_state =
      hash_of(bytes_at(thread.own_state), thread.fiber->stack_top() - thread.own_state);
  if (pauses_ == patience_) {
    anchor_ = &thread;
    anchor_pauses_ = 0;
    first_anchor_state_ = own_state;
    anchor_repeats_ = false;
    poller_ = nullptr;
    states_.clear();
    sum_of_states_ = 0;
  }
  std::uint64_t& state = states_[&thread];
  sum_of_states_ += own_state - state;
  state = own_state;
  if (&thread == anchor_) {
    return compare_states(own_state);
  }
  // The anchor may be waiting for the threads that repeat.
  if (pauses_ - patience_ > (anchor_pauses_ + 1) * std::uint64_t{128} * states_.size()) {
    stop_looking();
  }
  return false;
}

bool Repetition::compare_states(std::uint64_t own_state) {
  anchor_repeats_ = anchor_repeats_ || (anchor_pauses_ > 0 && own_state == first_anchor_state_);
  ++anchor_pauses_;
  if (anchor_pauses_ == state_taken_at) {
    earlier_sum_ = sum_of_states_;
    earlier_memory_ = hash_of_memory_();
  } else if (anchor_pauses_ >= compared_from && sum_of_states_ == earlier_sum_) {
    if (hash_of_memory_() == earlier_memory_) {
      return true;
    }
    stop_looking();
  } else if (anchor_pauses_ == (anchor_repeats_ ? compared_until : own_repeat_by)) {
    stop_looking();
  }
  return false;
}

// Looking is slow, so a kernel that is merely long is looked at less and less often.
void Repetition::stop_looking() {
  pauses_ = 0;
  patience_ *= 2;
}

}  // namespace pitfalls_sim

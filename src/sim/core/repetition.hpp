// Proves that threads which keep waiting for each other can never end: their registers, their
// stacks and the memory that they use come back to the very same state.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>

#include "sim/core/thread.hpp"

namespace pitfalls_sim {

class Repetition {
 public:
  /// `hash_of_memory` covers all that the kernel can change.
  explicit Repetition(std::function<std::uint64_t()> hash_of_memory)
      : hash_of_memory_(std::move(hash_of_memory)) {}

  /// Call when something happens that cannot happen for ever, such as the end of a thread.
  void note_progress() { pauses_ = 0; }

  /// Call after a whole turn of polls, which is as much work as many pauses.
  void note_polls(const Thread& thread) {
    poller_ = &thread;
    pauses_ = pauses_ < patience_ ? std::min(pauses_ + 64, patience_ - 1) : pauses_;
  }

  /// Call within apart_from_state_of() whenever a thread is about to wait. True once there is
  /// proof.
  bool is_proved_at_pause(const Thread& thread) { return ++pauses_ >= patience_ && look(thread); }

  /// A thread that has been spinning on memory all the while; else null.
  const Thread* poller() const { return poller_; }

 private:
  bool look(const Thread& thread);
  bool compare_states(std::uint64_t own_state);
  void stop_looking();

  std::function<std::uint64_t()> hash_of_memory_;
  std::uint64_t pauses_ = 0;
  std::uint64_t patience_ = std::uint64_t{1} << 20U;
  const Thread* poller_ = nullptr;

  /// States are compared whenever this thread pauses.
  const Thread* anchor_ = nullptr;
  unsigned anchor_pauses_ = 0;
  std::uint64_t first_anchor_state_ = 0;
  bool anchor_repeats_ = false;

  std::map<const Thread*, std::uint64_t> states_;
  std::uint64_t sum_of_states_ = 0;
  std::uint64_t earlier_sum_ = 0;
  std::uint64_t earlier_memory_ = 0;
};

namespace detail {

template <typename Work>
__attribute__((noinline)) void in_own_frame(const Work& work) {
  const InSimulator inside;
  work();
}

template <typename Work>
__attribute__((noinline)) void below_gap(Thread& thread, const Work& work) {
  std::byte gap[512];
  thread.own_state = address_of(gap) + sizeof gap;
  in_own_frame(work);
}

}  // namespace detail

/// Does a hook's work, with the kernel's registers put on the stack and the simulator's own frames
/// well below them. Those hold counters, which would make no two states alike.
template <typename Work>
__attribute__((noinline)) void apart_from_state_of(Thread& thread, const Work& work) {
  __builtin_unwind_init();
  detail::below_gap(thread, work);
  __asm__ volatile("");  // or the call would be a jump, after the registers had been taken back
}

std::uint64_t hash_of(const void* bytes, std::size_t size);

}  // namespace pitfalls_sim

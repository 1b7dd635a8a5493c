// One thread of a kernel.
#pragma once

#include <vector_types.h>

#include <cstdint>

#include "sim/core/region.hpp"

namespace pitfalls_sim {

class Block;
class Fiber;

inline constexpr unsigned warp_size = 32;

/// What a lane brings to a warp-wide function, and what it takes away.
struct Meeting {
  enum class Purpose : std::uint8_t { synchronize, shuffle, match, reduce };

  Purpose purpose = Purpose::synchronize;
  unsigned mask = 0;
  std::uint64_t brought = 0;
  unsigned source_lane = 0;                                          ///< of a shuffle
  std::uint64_t (*combine)(std::uint64_t, std::uint64_t) = nullptr;  ///< of a reduction
  unsigned arrived = 0;
  std::uint64_t received = 0;
};

struct Thread {
  Block* block = nullptr;
  Fiber* fiber = nullptr;  ///< null before it starts, and after it ends
  uint3 index{};
  unsigned number = 0;  ///< in its block

  bool is_in_simulator = true;  ///< and not in the kernel's own code

  /// In a hook: where the part of its stack begins that holds all of the kernel's own state.
  Address own_state = 0;

  const void* waits_at = nullptr;
  int wait_id = 0;  ///< which barrier, or the line of an __activemask()
  Meeting meeting;

  /// Volatile and atomic reads that changed nothing: enough of them, and others get a turn.
  unsigned polls = 0;
  unsigned polls_of_same = 0;  ///< how many of them read `polled`, with no volatile store between
  Address polled = 0;

  unsigned warp() const { return number / warp_size; }
  unsigned lane() const { return number % warp_size; }
  unsigned lane_bit() const { return 1U << lane(); }
};

/// The kernel's thread that this host thread is running; null in host code.
inline thread_local Thread* running_thread __attribute__((tls_model("initial-exec"))) = nullptr;

/// The running thread, unless the simulator is at work on its stack. That calls the standard
/// library, whose functions may be the program's own watched copies, so hooks ask this.
inline Thread* thread_in_own_code() {
  return running_thread != nullptr && !running_thread->is_in_simulator ? running_thread : nullptr;
}

/// While one lives, what the running thread does, if there is one, is the simulator's doing.
class InSimulator {
 public:
  InSimulator() : thread_(thread_in_own_code()) { mark(true); }
  ~InSimulator() { mark(false); }
  InSimulator(const InSimulator&) = delete;
  InSimulator& operator=(const InSimulator&) = delete;

 private:
  void mark(bool is_in_simulator) const {
    if (thread_ != nullptr) {
      thread_->is_in_simulator = is_in_simulator;
    }
  }

  Thread* thread_;
};

/// Calls `visit(lane)` for each lane in the mask, lowest first.
template <typename Visit>
void for_each_lane(unsigned lanes, const Visit& visit) {
  for (; lanes != 0; lanes &= lanes - 1) {
    visit(static_cast<unsigned>(__builtin_ctz(lanes)));
  }
}

}  // namespace pitfalls_sim

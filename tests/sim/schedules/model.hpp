// CUDA's rules of order, put as plainly as can be: each step lists all the steps before it.
// It shares nothing with the simulator, and has neither clocks nor a queue.
#pragma once

#include <bitset>
#include <vector>

#include "schedule.hpp"

namespace schedules {

constexpr int most_steps = 64;

class Model {
 public:
  Model();

  void take(const Step& step);

  /// The pairs of steps that touch one cell, where one writes and neither is before the other.
  int conflicts() const { return conflicts_; }

  /// Of the steps done one by one, which any run must match unless there is a conflict.
  const Values& values() const { return values_; }

 private:
  using Steps = std::bitset<most_steps>;
  using CellSet = std::bitset<static_cast<std::size_t>(buffer_count) * cells_in_buffer>;

  struct Taken {
    Steps up_to_it;  // itself too
    int stream = no_stream;
    bool is_on_blocking_stream = false;
    CellSet read;
    CellSet written;
  };

  static constexpr int no_stream = -1;

  Steps steps_on(int stream) const;
  Steps steps_before_next_on(int stream) const;
  void place(const Step& step, Taken& taken);
  void touch(const Step& step, Taken& taken);

  std::vector<Taken> taken_;
  Steps before_host_;
  std::array<Steps, event_count> up_to_event_;
  std::array<int, stream_count> stream_in_slot_{};
  int streams_made_ = 0;
  Values values_;
  int conflicts_ = 0;
};

}  // namespace schedules

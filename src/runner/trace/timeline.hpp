// Steps, folded until they are few enough to read.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "runner/trace/steps.hpp"

namespace pitfalls::trace {

/// Like steps in a row.
struct Row {
  Step step;  ///< the first, with the end of the last
  std::size_t count = 1;
  std::uint64_t busy_ns = 0;  ///< of all its steps, in every round of its group
};

/// Rows that come round `rounds` times, with the times of the first round. Most groups are one
/// row, once.
struct Group {
  std::vector<Row> rows;
  std::size_t rounds = 1;
};

struct Timeline {
  std::vector<Group> groups;
  std::vector<std::string> notes;  ///< what was lost in making it short
  bool shows_times = true;         ///< false for the simulator, whose times say nothing of a GPU's
};

/// Folds the steps. If that leaves more than `most_rows`, steps that differ only in their numbers
/// count as alike, and if that does too, the end is left out.
Timeline fold(const std::vector<Step>& steps, std::size_t most_rows = 150);

/// "upload 4 bytes (10,000 times)".
std::string label_of(const Row& row);

/// "12.345".
std::string in_milliseconds(std::uint64_t nanoseconds);

}  // namespace pitfalls::trace

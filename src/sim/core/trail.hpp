// Where in the program something happened. report/ turns it into a line when a finding needs one.
#pragma once

#include <cstdint>
#include <vector>

namespace pitfalls_sim {

/// Return addresses, innermost first.
struct Trail {
  std::vector<const void*> frames;

  /// The calls that led to the caller. In an algorithm, which may have none of the user's code,
  /// they go on to those that led to its launch. Takes some microseconds.
  static Trail here();

  /// From what backtrace() gave.
  static Trail of(void* const* frames, int count);

  /// Equal for equal trails.
  std::uint64_t key() const;
};

}  // namespace pitfalls_sim

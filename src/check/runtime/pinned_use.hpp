/// @file
/// Pinned host memory, which a record leaves out, and in which a kernel can keep a second array.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace check {

struct PinnedUse {
  std::size_t allocations = 0;   ///< registrations too
  std::uint64_t peak_bytes = 0;  ///< with what the process already held, so a cache counts
};

/// Runs `work` on the simulator, checking only addresses, and returns the pinned memory that it
/// took. On a GPU it runs nothing, and returns zeros. Not for use inside `record` or
/// `past_the_caps`, and `work` may call neither.
PinnedUse pinned_use_of(const std::function<void()>& work);

}  // namespace check

/// @file
/// How a launch finds out which views its kernel holds.
#pragma once

#include <atomic>
#include <pitfalls/amp/buffer.hpp>
#include <pitfalls/amp/region.hpp>
#include <vector>

namespace concurrency::detail {

/// Lives while `parallel_for_each` copies a kernel. Each view that is copied with it signs in here.
class Capture {
 public:
  Capture() { active = this; }
  ~Capture() { active = nullptr; }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;

  /// The capture in progress on this thread, if any.
  static inline thread_local Capture* active = nullptr;

  /// Ignores repeats, since nvcc copies each view twice for one copy of a lambda.
  void add(Buffer* buffer, const Region& region, Use use) {
    for (const View& view : views_) {
      if (view.buffer == buffer && view.region == region && view.use == use) {
        return;
      }
    }
    views_.push_back({buffer, region, use});
  }

  /// Ends the capture and brings the data of every view to the device.
  void finish() {
    active = nullptr;
    for (const View& view : views_) {
      view.buffer->capture(view.region, view.use);
    }
  }

 private:
  struct View {
    Buffer* buffer;
    Region region;
    Use use;
  };

  std::vector<View> views_;
};

/// Set while this thread runs a kernel in a CPU system of Thrust. There a `[&]` lambda compiles,
/// and reaches views that were never captured. Such a view raises the flag, and the launch throws.
inline thread_local std::atomic<bool>* uncaptured_view_flag = nullptr;

}  // namespace concurrency::detail

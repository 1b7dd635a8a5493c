/// @file
/// For the library itself: looking into the device's memory as code runs. Only the simulator can.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "check/record.hpp"

namespace check::backend {

/// An allocation or a variable that kernels can write.
struct Memory {
  const void* begin = nullptr;
  std::size_t bytes = 0;
  bool is_open_to_host = false;
};

class MemoryWatch {
 public:
  using Watcher = std::function<void(Event::Kind kind, std::uint64_t bytes)>;

  virtual ~MemoryWatch() = default;

  /// Runs `work`, and calls `watcher` as each kernel, upload and download ends. Not in a record.
  virtual void watch(const std::function<void()>& work, const Watcher& watcher) = 0;

  virtual std::vector<Memory> memory() = 0;
};

}  // namespace check::backend

// Shared memory. A shared variable has one address, so a block that lets another run takes its
// contents along.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "sim/core/region.hpp"

namespace pitfalls_sim {

/// The shared variables that one block has touched.
class SharedMemory {
 public:
  explicit SharedMemory(std::size_t dynamic_bytes) : dynamic_bytes_(dynamic_bytes) {}

  /// The variable that holds the address, or in whose margin it lies; else null.
  Region* region_near(Address address);

  /// Poisons it for a new block.
  void reuse();

  void set_aside();
  void bring_back();

  /// What set_aside() took; empty after bring_back().
  const std::vector<std::byte>& contents_set_aside() const { return set_aside_; }

 private:
  std::size_t dynamic_bytes_;
  std::vector<std::unique_ptr<Region>> regions_;
  std::vector<std::byte> set_aside_;
};

}  // namespace pitfalls_sim

/// @file
/// For a harness that looks into the memory that kernels can write.
#pragma once

#include <cstddef>
#include <vector>

#pragma GCC visibility push(default)
namespace pitfalls_sim {

/// One allocation or variable.
struct Contents {
  const void* begin = nullptr;
  std::size_t bytes = 0;
  bool is_open_to_host = false;  ///< managed or pinned
};

/// Every live allocation, registered range and variable. Waits for no work.
std::vector<Contents> device_contents();

}  // namespace pitfalls_sim
#pragma GCC visibility pop

/// @file
/// How a library's algorithm, which runs on the host's own threads, counts as work on a stream.
#pragma once

#include <driver_types.h>

#pragma GCC visibility push(default)
namespace pitfalls_sim {

/// While one lives, what the host's threads do to device memory is the device's doing. It starts
/// after the work that a kernel on `stream` would wait for. Scopes nest, also from the threads
/// that an algorithm starts, and only the outermost counts. In a kernel it does nothing.
class AlgorithmScope {
 public:
  /// `host_waits`: whether the host has waited for the stream when the scope ends.
  AlgorithmScope(const char* name, cudaStream_t stream, bool host_waits);
  ~AlgorithmScope();
  AlgorithmScope(const AlgorithmScope&) = delete;
  AlgorithmScope& operator=(const AlgorithmScope&) = delete;

 private:
  bool is_outermost_ = false;
};

/// Whether the caller is a thread of a kernel.
bool is_in_kernel();

}  // namespace pitfalls_sim
#pragma GCC visibility pop

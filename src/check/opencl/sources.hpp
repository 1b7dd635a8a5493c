/// @file
/// The host memory that writes with `CL_FALSE` take their bytes from. A driver may read it at any
/// time until the write ends, so it has to stay as it is until the host has waited for something.
#pragma once

#include <cstddef>

namespace check::opencl::sources {

/// A write that does not block was enqueued.
void remember(const void* host, std::size_t bytes);

/// The host is about to wait, or to enqueue what may rightly change a source. Notes a fault if one
/// has changed already, and lets go of them all.
void expect_unchanged();

/// For the rest of the case a command may fill a source, so no change proves anything.
void give_up();

/// Starts afresh.
void forget();

}  // namespace check::opencl::sources

// What the simulator announces about streams and about the runtime's calls. See core/events.hpp.
#pragma once

#include <driver_types.h>

#include <string>

#include "sim/core/launch.hpp"
#include "sim/core/region.hpp"
#include "sim/streams/work.hpp"

namespace pitfalls_sim {

// Work

/// The announcing thread is about to run a piece of work. Only while a host function runs can
/// another thread start a second one.
struct WorkStarted {
  const streams::Work& work;
  bool has_rivals;  ///< something that has yet to happen may be unordered with it
  /// A host function that the host seems to wait for, by means that the simulator cannot see.
  bool is_awaited_unseen;
};

/// The work that this thread started has left the queue.
struct WorkFinished {};

/// The work that is running allocates or frees a region, which nothing may touch meanwhile.
struct RegionClaimed {
  Region& region;
};

/// The host is about to queue work or to have waited for some, so its place in the order changes.
struct HostMoved {};

/// The host's latest volatile or atomic reads were its way of waiting.
struct HostSpun {};

/// A kernel has left a sticky error.
struct DeviceFailed {};

// The runtime's calls

struct CallReturned {
  cudaError_t status;
};

/// A <<< >>> launch, which returns nothing, was not queued.
struct LaunchRefused {
  const Launch& launch;
  cudaError_t error;
  const std::string& reason;  ///< a sentence, or empty
};

enum class HandleKind { stream, event };

struct HandleCreated {
  HandleKind kind;
  const void* handle;
  const Trail& where;
};

struct HandleDestroyed {
  const void* handle;
};

/// Every allocation and handle is gone, and so is any sticky error.
struct DeviceReset {};

// The program. Queued work has run before each of these.

struct RoundEnded {};
struct ProgramEnded {};

}  // namespace pitfalls_sim

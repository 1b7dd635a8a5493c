// A schedule: what a host does with a few streams, events and buffers.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace schedules {

using Cell = std::uint32_t;

enum Buffer { first_on_device, second_on_device, pinned, managed, buffer_count };
constexpr int cells_in_buffer = 48;

/// The legacy default stream, the thread's own, two that block, and two that do not.
constexpr int legacy_stream = 0;
constexpr int stream_of_thread = 1;
constexpr int first_non_blocking_stream = 4;
constexpr int stream_count = 6;
constexpr int event_count = 3;

enum class Verb {
  kernel,         ///< to = mixed(from), for every `stride`th cell
  host_function,  ///< the same, in a host function
  copy_async,
  copy,
  memset_async,
  memset,
  upload_async,    ///< from pageable memory, which is overwritten as soon as the call returns
  download_async,  ///< to pageable memory, which is looked at as soon as the call returns
  host_write,
  host_read,
  record_event,
  stream_waits_for_event,
  synchronize_stream,
  synchronize_event,
  synchronize_device,
  poll_stream,
  poll_event,
  replace_stream,  ///< destroys it, and makes another of its kind
};

struct Cells {
  Buffer buffer = first_on_device;
  int first = 0;
};

struct Step {
  Verb verb = Verb::kernel;
  int stream = legacy_stream;
  int event = 0;
  Cells to;
  Cells from;
  int count = 1;
  int stride = 1;
  Cell value = 0;
};

using Schedule = std::vector<Step>;

/// What a schedule's host has seen on the way, and what the buffers hold in the end.
struct Values {
  std::vector<Cell> seen;
  std::array<std::array<Cell, cells_in_buffer>, buffer_count> buffers{};
};

/// Runs it on the simulator, on buffers that start as zeros.
Values play(const Schedule& schedule);

}  // namespace schedules

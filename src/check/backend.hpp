/// @file
/// What each of the folders cpu, cuda and opencl provides. The linker picks one. The folder
/// runtime holds what cpu and cuda share. Checks use the helpers built on these, not these.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <stdexcept>
#include <string>

#include "check/simulator.hpp"

struct CUstream_st;  // what a cudaStream_t points to

namespace check {

/// Where an address leads. Memory that has been freed counts as `host`.
enum class MemoryKind { device, managed, pinned, host };

}  // namespace check

namespace check::backend {

/// Says why something cannot be done on this machine, and is no fault of the code under test.
struct Unavailable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The device that the code under test runs on.
struct Device {
  std::string name;
  bool is_gpu = false;
  Simulator* simulator = nullptr;  ///< on the cpu back end
  /// On the cuda back end: the GPU's memory that was free when it was first opened.
  std::size_t free_bytes = SIZE_MAX;
  bool runs_cuda = simulator != nullptr;
};

/// Makes the device ready. May be called again. @throws Unavailable
Device open();

/// How much is held of one kind of thing.
struct Amount {
  std::uint64_t count = 0;
  std::uint64_t bytes = 0;  ///< 0 for what is not memory
};

/// By kinds, each named so as to follow "a leak of": "device memory", "streams".
using Held = std::map<std::string, Amount>;

/// All that the process has taken from the device and not released. Called between test cases.
Held held();

/// Starts passing the device's events to add_event(). @throws Unavailable
void start_recording();

/// Waits for the device, and passes on its last events.
void stop_recording();

/// @name Device memory, on the cpu and cuda back ends
/// @{

/// Fills fresh and freed memory: an int made of these bytes is -1515870811.
inline constexpr unsigned char poison = 0xA5;

void* allocate(std::size_t bytes);
/// Sees to it that memory which cudaMalloc has just returned holds poison.
void poison_fresh(void* memory, std::size_t bytes);
void release(void* memory);

/// What a copy waits for.
struct Order {
  enum class After { default_stream, stream, nothing };

  After after = After::default_stream;
  CUstream_st* stream = nullptr;
};

/// Copies in any direction, and has ended when it returns. With no bytes, it only waits.
void copy(void* target, const void* source, std::size_t bytes, Order order = {});
/// The kind of the range's first and last bytes, or `host` if they differ.
MemoryKind kind_at_both_ends(const void* memory, std::size_t bytes);
/// Whether the range lies in a live device allocation.
bool owns(const void* memory, std::size_t bytes);

/// @}

}  // namespace check::backend

/// @file
/// What each of the folders cpu, cuda and opencl provides. The linker picks one. The folder
/// runtime holds what cpu and cuda share. Checks use the helpers built on these, not these.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "check/simulator.hpp"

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
};

/// Makes the device ready. May be called again. @throws Unavailable
Device open();

/// Starts passing the device's events to add_event(). @throws Unavailable
void start_recording();

/// Waits for the device, and passes on its last events.
void stop_recording();

/// Runs Thrust on one thread of the CPU, or on its usual number. Does nothing on a GPU.
void use_one_thread(bool only_one);

/// @name Device memory, on the cpu and cuda back ends
/// @{

/// Fills fresh and freed memory: an int made of these bytes is -1515870811.
inline constexpr unsigned char poison = 0xA5;

void* allocate(std::size_t bytes);
/// Sees to it that memory which cudaMalloc has just returned holds poison.
void poison_fresh(void* memory, std::size_t bytes);
void release(void* memory);
/// Copies in any direction, after all work on the device has finished.
void copy(void* target, const void* source, std::size_t bytes);
/// Whether the range lies in a live device allocation.
bool owns(const void* memory, std::size_t bytes);

/// @}

}  // namespace check::backend

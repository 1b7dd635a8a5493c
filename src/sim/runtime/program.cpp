#include "sim/runtime/program.hpp"

#include <simulator/algorithm.hpp>
#include <simulator/control.hpp>

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/runtime/allocations.hpp"
#include "sim/runtime/call.hpp"
#include "sim/runtime/capture.hpp"
#include "sim/streams/events.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim {

void finish_program() {
  const std::lock_guard lock(device_mutex());
  // Where a kernel or a host function has called exit(), the program was cut short.
  if (!is_in_kernel() && !streams::is_in_host_function()) {
    streams::run_at_exit();
    announce(ProgramEnded{});
  }
}

void end_round() {
  const std::lock_guard lock(device_mutex());
  streams::wait_for(streams::device_clock());
  announce(RoundEnded{});
}

void restart(std::uint64_t seed) {
  const std::lock_guard lock(device_mutex());
  runtime::abandon_captures();
  streams::wait_for(streams::device_clock());
  streams::forget_failure();
  runtime::last_error() = cudaSuccess;
  set_seed(seed);
  announce(Restarted{});
}

bool is_device_memory(const void* memory, std::size_t bytes) {
  const std::lock_guard lock(device_mutex());
  const Region* region = runtime::live_region_at(memory);
  return region != nullptr && region->holds(address_of(memory), bytes) &&
         (region->space == Space::device || region->space == Space::managed);
}

}  // namespace pitfalls_sim

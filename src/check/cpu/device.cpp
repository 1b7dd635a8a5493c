#include <simulator/control.hpp>

#include "check/backend.hpp"
#include "check/cpu/simulator.hpp"

namespace check::backend {

Device open() {
  return {"the CPU, with the CUDA simulator", false, &cuda_simulator()};
}

// The simulator has poisoned it, and still knows it as never written.
void poison_fresh(void* /*memory*/, std::size_t /*bytes*/) {}

bool owns(const void* memory, std::size_t bytes) {
  return pitfalls_sim::is_device_memory(memory, bytes);
}

}  // namespace check::backend

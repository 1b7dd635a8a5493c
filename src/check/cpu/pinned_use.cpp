#include "check/runtime/pinned_use.hpp"

#include <algorithm>
#include <simulator/control.hpp>

#include "check/backend.hpp"
#include "check/recording.hpp"

namespace check {
namespace {

PinnedUse so_far;

std::uint64_t pinned_bytes() {
  return backend::held()["pinned memory"].bytes;
}

void note(const pitfalls_sim::Activity& call) {
  if (call.name == "cudaMallocHost" || call.name == "cudaHostAlloc" ||
      call.name == "cudaHostRegister") {
    ++so_far.allocations;
    so_far.peak_bytes = std::max(so_far.peak_bytes, pinned_bytes());
  }
}

}  // namespace

PinnedUse pinned_use_of(const std::function<void()>& work) {
  const OnlyAddresses only_addresses;
  so_far = {0, pinned_bytes()};
  pitfalls_sim::watch_activity(note);
  try {
    work();
  } catch (...) {
    pitfalls_sim::watch_activity(nullptr);
    throw;
  }
  pitfalls_sim::watch_activity(nullptr);
  return so_far;
}

}  // namespace check

#include "sim/core/trail.hpp"

#include <execinfo.h>

#include <array>

#include "sim/core/block.hpp"
#include "sim/core/static_storage.hpp"

namespace pitfalls_sim {

Trail Trail::here() {
  std::array<void*, 64> frames{};
  Trail trail = of(frames.data(), backtrace(frames.data(), frames.size()));
  if (const Trail* call = call_of_running_algorithm()) {
    trail.frames.insert(trail.frames.end(), call->frames.begin(), call->frames.end());
  }
  return trail;
}

Trail Trail::of(void* const* frames, int count) {
  Trail trail;
  for (int i = 0; i < count; ++i) {
    if (static_storage::is_in_program(address_of(frames[i]))) {
      trail.frames.push_back(frames[i]);
    }
  }
  return trail;
}

std::uint64_t Trail::key() const {
  std::uint64_t key = 0;
  for (const void* frame : frames) {
    key = key * 1'000'003 + address_of(frame);
  }
  return key;
}

}  // namespace pitfalls_sim

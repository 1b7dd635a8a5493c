#include "sim/core/algorithm.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/core/memory.hpp"

namespace pitfalls_sim::algorithm {
namespace {

// From the lowest to the highest byte that was touched.
struct Extent {
  Address begin = ~Address{0};
  Address end = 0;
};

// What one host thread has done to one region.
struct Use {
  Address begin = 0;
  std::size_t size = 0;
  std::array<Extent, 2> read_and_written;
};

// A thread adds to its own without a lock. They are read when the algorithm's threads are idle.
struct Uses {
  std::vector<Use> all;
};

struct AllUses {
  std::vector<Uses*> of_threads;
};

thread_local Uses* own_uses __attribute__((tls_model("initial-exec"))) = nullptr;

__attribute__((noinline)) void note_first_access(Address address, std::size_t size, bool is_write) {
  const std::scoped_lock lock(device_mutex());
  const Region* region = memory::region_at(address);
  // An algorithm's own faults are left alone: the line that caused them is not known.
  if (region == nullptr || region->is_freed) {
    return;
  }
  if (own_uses == nullptr) {
    own_uses = lasting<AllUses>().of_threads.emplace_back(new Uses);
  }
  own_uses->all.push_back({region->begin, region->size, {}});
  note_access(address, size, is_write);
}

void announce_use(const Use& use, bool is_write) {
  const Extent& extent = use.read_and_written[is_write ? 1 : 0];
  Region* region = memory::region_at(use.begin);
  if (extent.end != 0 && region != nullptr && !region->is_freed) {
    announce(RangeAccessed{*region, extent.begin - region->begin,
                           std::min(extent.end, region->end()) - extent.begin, is_write});
  }
}

}  // namespace

void begin() {
  running = true;
}

void end() {
  const std::scoped_lock lock(device_mutex());
  running = false;
  for (Uses* uses : lasting<AllUses>().of_threads) {
    for (const Use& use : uses->all) {
      announce_use(use, false);
      announce_use(use, true);
    }
    uses->all.clear();
  }
}

__attribute__((noinline)) void note_access(Address address, std::size_t size, bool is_write) {
  if (own_uses != nullptr) {
    // Newest first: scratch memory comes and goes.
    for (auto use = own_uses->all.rbegin(); use != own_uses->all.rend(); ++use) {
      if (address - use->begin < use->size) {
        Extent& extent = use->read_and_written[is_write ? 1 : 0];
        extent = {std::min(extent.begin, address), std::max(extent.end, address + size)};
        return;
      }
    }
  }
  note_first_access(address, size, is_write);
}

}  // namespace pitfalls_sim::algorithm

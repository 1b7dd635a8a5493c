// From an instruction of device code and an address, to the site and the region. An instruction
// nearly always touches what it touched last time, so each remembers that.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "sim/core/device.hpp"
#include "sim/core/site.hpp"
#include "sim/core/thread.hpp"

namespace pitfalls_sim {

struct alignas(64) Route {
  const void* code = nullptr;
  Address begin = 0;
  std::size_t size = 0;
  Region* region = nullptr;  ///< null for memory that is not watched, such as a thread's stack
  Site* site = nullptr;
  bool is_announced = true;

  bool serves(const void* instruction, Address address, std::size_t bytes) const {
    const std::size_t offset = address - begin;
    return code == instruction && offset < size && bytes <= size - offset;
  }
};

class Routes {
 public:
  /// The route of an access by the running thread. One that strays is announced, and then either
  /// stops the kernel or gets a route with no region.
  const Route& of(const void* code, Address address, std::size_t size, Action action) {
    Route& route = last_of(code);
    if (!route.serves(code, address, size)) {
      find(route, code, address, size, action);
    }
    return route;
  }

  /// The route that this instruction, or another that shares its place, took last.
  Route& last_of(const void* code) { return cache_[address_of(code) / 4 % cache_.size()]; }

  /// For a new kernel, or other shared memory.
  void forget();

  /// For a region that the running kernel is about to release.
  void forget(const Region& region);

  /// The regions to which routes have led since the kernel started, shared ones too.
  const std::vector<Region*>& regions() const { return regions_; }
  void forget_regions() { regions_.clear(); }

  void check_only_addresses(bool only_addresses) { checks_only_addresses_ = only_addresses; }

 private:
  void find(Route& route, const void* code, Address address, std::size_t size, Action action);
  Region* region_near(Address address);

  std::array<Route, 1024> cache_{};
  std::vector<Route*> in_use_;
  std::vector<Region*> regions_;
  bool checks_only_addresses_ = false;
};

extern Undying<Routes> undying_routes __attribute__((visibility("hidden")));
inline constexpr Routes& routes = undying_routes.value;

}  // namespace pitfalls_sim

// An instruction of device code that touches memory.
#pragma once

#include "sim/core/events.hpp"
#include "sim/core/trail.hpp"

namespace pitfalls_sim {

inline constexpr unsigned most_sites = 1U << 14U;

struct Site {
  const void* code = nullptr;
  Trail trail;  ///< of its first visit
  Action action = Action::read;
  unsigned number = 0;
  /// Set by a checker, to have other threads run just before this store, as on a GPU they may.
  bool is_contended = false;
  std::uint64_t call_key = 0;  ///< of the algorithm's call in which `trail` ends
};

/// The site at that instruction. The caller is a thread that is at it.
Site& site_at(const void* code, Action action);

Site& site_numbered(unsigned number);

}  // namespace pitfalls_sim

/// @file
/// Gives each thread of a group the combination of the values up to its own.
#pragma once

#include "../cooperative_groups.h"
#include "../simulator/device/groups/combining.hpp"

namespace cooperative_groups {

template <class Group, class T, class Function = plus<T>>
PITFALLS_SIM_INLINE T inclusive_scan(const Group& group, T value, Function&& function = {}) {
  return pitfalls_sim::groups::scan(group, value, function);
}

/// The first thread gets zero, whatever the operator.
template <class Group, class T, class Function = plus<T>>
PITFALLS_SIM_INLINE T exclusive_scan(const Group& group, T value, Function&& function = {}) {
  const T before = group.shfl_up(pitfalls_sim::groups::scan(group, value, function), 1);
  return group.thread_rank() == 0 ? T{} : before;
}

}  // namespace cooperative_groups

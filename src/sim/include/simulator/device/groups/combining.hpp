/// @file
/// What reductions and scans share: their operators, and the steps of a scan.
#pragma once

#include "../operations.hpp"
#include "lane_groups.hpp"

namespace pitfalls_sim::groups {

template <class T, T (*Operation)(T, T)>
struct Operator {
  PITFALLS_SIM_INLINE T operator()(const T& left, const T& right) const {
    return Operation(left, right);
  }
};

/// In the order that CUDA's has, which decides how floats are rounded.
template <class Group, class T, class Function>
PITFALLS_SIM_INLINE T scan(const Group& group, T value, Function& function) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    T earlier = group.shfl_up(value, distance);
    if (distance <= group.thread_rank()) {
      value = function(value, earlier);
    }
  }
  return value;
}

}  // namespace pitfalls_sim::groups

namespace cooperative_groups {

#define PITFALLS_SIM_OPERATOR(name, operation) \
  template <class T>                           \
  struct name : pitfalls_sim::groups::Operator<T, pitfalls_sim::operations::operation<T>> {};

PITFALLS_SIM_OPERATOR(plus, add)
PITFALLS_SIM_OPERATOR(less, minimum)
PITFALLS_SIM_OPERATOR(greater, maximum)
PITFALLS_SIM_OPERATOR(bit_and, bit_and)
PITFALLS_SIM_OPERATOR(bit_or, bit_or)
PITFALLS_SIM_OPERATOR(bit_xor, bit_xor)
#undef PITFALLS_SIM_OPERATOR

}  // namespace cooperative_groups

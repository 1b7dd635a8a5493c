/// @file
/// Calls that one thread makes for its whole group. CUDA may choose any; here it is the first.
#pragma once

#include <utility>

#include "../../thread.hpp"

namespace cooperative_groups {

template <class Group, class Function, class... Arguments>
PITFALLS_SIM_INLINE void invoke_one(const Group& group, Function&& function,
                                    Arguments&&... arguments) {
  if (group.thread_rank() == 0) {
    std::forward<Function>(function)(std::forward<Arguments>(arguments)...);
  }
}

template <class Group, class Function, class... Arguments>
PITFALLS_SIM_INLINE auto invoke_one_broadcast(const Group& group, Function&& function,
                                              Arguments&&... arguments) {
  std::decay_t<std::invoke_result_t<Function, Arguments...>> result{};
  if (group.thread_rank() == 0) {
    result = std::forward<Function>(function)(std::forward<Arguments>(arguments)...);
  }
  return group.shfl(result, 0);
}

}  // namespace cooperative_groups

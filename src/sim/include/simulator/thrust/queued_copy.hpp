/// @file
/// With par_nosync, a copy of plain bytes is a cudaMemcpyAsync, as on a GPU. Unlike a kernel, that
/// can reach the host's memory.
#pragma once

#include <cuda_runtime.h>
#include <thrust/detail/raw_pointer_cast.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

#include <cstddef>
#include <iterator>
#include <type_traits>

#include "simulator/thrust/policies.hpp"

namespace pitfalls_sim::thrust_glue {

template <typename Iterator>
using ValueOf = std::remove_const_t<typename std::iterator_traits<Iterator>::value_type>;

template <typename Input, typename Output>
using IfCopyOfBytes = std::enable_if_t<thrust::is_contiguous_iterator_v<Input> &&
                                           thrust::is_contiguous_iterator_v<Output> &&
                                           std::is_same_v<ValueOf<Input>, ValueOf<Output>> &&
                                           std::is_trivially_copyable_v<ValueOf<Input>>,
                                       Output>;

template <typename Policy, typename Input, typename Size, typename Output>
IfCopyOfBytes<Input, Output> copy_n(NoSyncPolicy<Policy>& policy, Input first, Size count,
                                    Output result) {
  if (count <= 0) {
    return result;
  }
  cudaMemcpyAsync(thrust::raw_pointer_cast(&*result), thrust::raw_pointer_cast(&*first),
                  static_cast<std::size_t>(count) * sizeof(ValueOf<Input>), cudaMemcpyDefault,
                  policy.stream());
  return result + count;
}

template <typename Policy, typename Input, typename Output>
IfCopyOfBytes<Input, Output> copy(NoSyncPolicy<Policy>& policy, Input first, Input last,
                                  Output result) {
  return thrust_glue::copy_n(policy, first, last - first, result);
}

}  // namespace pitfalls_sim::thrust_glue

/// @file
/// With par_nosync, for_each is a launch, and so is all that Thrust builds on it. It then runs as
/// late as any kernel does, and a graph can capture it.
#pragma once

#include <cuda_runtime.h>
#include <thrust/detail/function.h>

#include <cstddef>

#include "simulator/thrust/policies.hpp"

namespace pitfalls_sim::thrust_glue {

template <typename Iterator, typename Function>
__global__ void for_each_kernel(Iterator first, std::ptrdiff_t count, Function function) {
  const std::ptrdiff_t i = std::ptrdiff_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < count) {
    thrust::detail::wrapped_function<Function, void>{function}(*(first + i));
  }
}

template <typename Policy, typename Iterator, typename Size, typename Function>
Iterator for_each_n(NoSyncPolicy<Policy>& policy, Iterator first, Size size, Function function) {
  constexpr unsigned block_size = 256;
  const auto count = static_cast<std::ptrdiff_t>(size);
  if (count <= 0) {
    return first;
  }
  const auto blocks = static_cast<unsigned>((count + block_size - 1) / block_size);
  launching::launch_packed(code_of(for_each_kernel<Iterator, Function>, "thrust::for_each"),
                           {blocks, block_size, 0, policy.stream()}, first, count, function);
  return first + count;
}

template <typename Policy, typename Iterator, typename Function>
Iterator for_each(NoSyncPolicy<Policy>& policy, Iterator first, Iterator last, Function function) {
  return thrust_glue::for_each_n(policy, first, last - first, function);
}

}  // namespace pitfalls_sim::thrust_glue

/// @file
/// The algorithms whose elements have nothing to do with each other. Each element gets a thread and
/// a copy of the functor, so they are checked as any kernel is.
#pragma once

#include <cstddef>
#include <new>

#include "simulator/thrust/iterators.hpp"
#include "simulator/thrust/policies.hpp"
#include "simulator/thrust/run.hpp"

THRUST_NAMESPACE_BEGIN
namespace system::omp::detail {

template <typename Policy, typename Input, typename Size, typename Function>
glue::IfOnDevice<Policy, Input> for_each_n(Policy& policy, Input first, Size count,
                                           Function function) {
  glue::for_each_index(glue::call_of("thrust::for_each_n", policy), count,
                       [in = glue::unwrap(first), function](std::ptrdiff_t i) mutable {
                         function(thrust::raw_reference_cast(*(in + i)));
                       });
  return first + count;
}

template <typename Policy, typename Input, typename Function>
glue::IfOnDevice<Policy, Input> for_each(Policy& policy, Input first, Input last,
                                         Function function) {
  glue::PartOf outer{glue::call_of("thrust::for_each", policy)};
  return detail::for_each_n(outer, first, last - first, function);
}

// Thrust could build all others on those two, through iterators over tuples. That is slow to
// compile and to run, so the usual ones are written out.

template <typename Policy, typename Input, typename Output, typename Function>
glue::IfOnDevice<Policy, Output> transform(Policy& policy, Input first, Input last, Output result,
                                           Function function) {
  const std::ptrdiff_t count = last - first;
  glue::for_each_index(
      glue::call_of("thrust::transform", policy), count,
      [in = glue::unwrap(first), out = glue::unwrap(result), function](std::ptrdiff_t i) mutable {
        *(out + i) = function(thrust::raw_reference_cast(*(in + i)));
      });
  return result + count;
}

template <typename Policy, typename Input, typename Second, typename Output, typename Function>
glue::IfOnDevice<Policy, Output> transform(Policy& policy, Input first, Input last, Second second,
                                           Output result, Function function) {
  const std::ptrdiff_t count = last - first;
  glue::for_each_index(glue::call_of("thrust::transform", policy), count,
                       [in = glue::unwrap(first), other = glue::unwrap(second),
                        out = glue::unwrap(result), function](std::ptrdiff_t i) mutable {
                         *(out + i) = function(thrust::raw_reference_cast(*(in + i)),
                                               thrust::raw_reference_cast(*(other + i)));
                       });
  return result + count;
}

template <typename Policy, typename Output, typename Function>
glue::IfOnDevice<Policy, void> tabulate(Policy& policy, Output first, Output last,
                                        Function function) {
  glue::for_each_index(glue::call_of("thrust::tabulate", policy), last - first,
                       [out = glue::unwrap(first), function](std::ptrdiff_t i) mutable {
                         *(out + i) = function(i);
                       });
}

template <typename Policy, typename Map, typename Input, typename Output>
glue::IfOnDevice<Policy, Output> gather(Policy& policy, Map first, Map last, Input input,
                                        Output result) {
  const std::ptrdiff_t count = last - first;
  glue::for_each_index(glue::call_of("thrust::gather", policy), count,
                       [map = glue::unwrap(first), in = glue::unwrap(input),
                        out = glue::unwrap(result)](std::ptrdiff_t i) mutable {
                         *(out + i) = *(in + static_cast<std::ptrdiff_t>(*(map + i)));
                       });
  return result + count;
}

template <typename Policy, typename Output, typename Size, typename T>
glue::IfOnDevice<Policy, Output> fill_n(Policy& policy, Output first, Size count, const T& value) {
  glue::for_each_index(
      glue::call_of("thrust::fill_n", policy), count,
      [out = glue::unwrap(first), value](std::ptrdiff_t i) mutable { *(out + i) = value; });
  return first + count;
}

template <typename Policy, typename Output, typename Size, typename T>
glue::IfOnDevice<Policy, Output> uninitialized_fill_n(Policy& policy, Output first, Size count,
                                                      const T& value) {
  glue::for_each_index(glue::call_of("thrust::uninitialized_fill_n", policy), count,
                       [out = glue::unwrap(first), value](std::ptrdiff_t i) mutable {
                         auto& place = thrust::raw_reference_cast(*(out + i));
                         ::new (static_cast<void*>(__builtin_addressof(place)))
                             glue::ValueOf<Output>(value);
                       });
  return first + count;
}

/// Leaves an algorithm to Thrust, and gives its name to those that Thrust builds it on.
#define PITFALLS_SIM_BUILT_ON_OTHERS(name)                                                        \
  template <typename Policy, typename... Arguments,                                               \
            std::enable_if_t<glue::is_on_device<Policy> && !std::is_same_v<Policy, glue::PartOf>, \
                             int> = 0>                                                            \
  auto name(Policy& policy, Arguments&&... arguments) {                                           \
    glue::PartOf outer{glue::call_of("thrust::" #name, policy)};                                  \
    return name(outer, static_cast<Arguments&&>(arguments)...);                                   \
  }

PITFALLS_SIM_BUILT_ON_OTHERS(fill)
PITFALLS_SIM_BUILT_ON_OTHERS(gather_if)
PITFALLS_SIM_BUILT_ON_OTHERS(generate)
PITFALLS_SIM_BUILT_ON_OTHERS(generate_n)
PITFALLS_SIM_BUILT_ON_OTHERS(replace)
PITFALLS_SIM_BUILT_ON_OTHERS(replace_copy)
PITFALLS_SIM_BUILT_ON_OTHERS(replace_copy_if)
PITFALLS_SIM_BUILT_ON_OTHERS(replace_if)
PITFALLS_SIM_BUILT_ON_OTHERS(reverse)
PITFALLS_SIM_BUILT_ON_OTHERS(reverse_copy)
PITFALLS_SIM_BUILT_ON_OTHERS(scatter)
PITFALLS_SIM_BUILT_ON_OTHERS(scatter_if)
PITFALLS_SIM_BUILT_ON_OTHERS(sequence)
PITFALLS_SIM_BUILT_ON_OTHERS(swap_ranges)
PITFALLS_SIM_BUILT_ON_OTHERS(transform_if)
PITFALLS_SIM_BUILT_ON_OTHERS(uninitialized_copy)
PITFALLS_SIM_BUILT_ON_OTHERS(uninitialized_copy_n)
PITFALLS_SIM_BUILT_ON_OTHERS(uninitialized_fill)

#undef PITFALLS_SIM_BUILT_ON_OTHERS

}  // namespace system::omp::detail
THRUST_NAMESPACE_END

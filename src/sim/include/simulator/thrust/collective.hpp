/// @file
/// The algorithms whose elements depend on each other. A GPU's threads work together on them. Here
/// one thread of the device runs the sequential form, and its accesses are checked.
#pragma once

#include <cstddef>
#include <type_traits>

#include "simulator/thrust/iterators.hpp"
#include "simulator/thrust/memory.hpp"
#include "simulator/thrust/policies.hpp"
#include "simulator/thrust/run.hpp"

namespace pitfalls_sim::thrust_glue {

enum class Kind {
  no_result,  ///< returns nothing that depends on the data, so the host need not wait
  sort,       ///< the same, and takes scratch memory in proportion to its input
  with_result,
  search,  ///< of a sorted range. For many values at once it needs no scratch memory and no wait
};

template <typename Policy, typename = void>
inline constexpr bool has_allocator = false;

template <typename Policy>
inline constexpr bool
    has_allocator<Policy, std::void_t<decltype(std::declval<Policy&>().get_allocator())>> = true;

template <Kind kind, typename First, typename Last, typename... Rest>
std::size_t scratch_bytes(const First& first, const Last& last, const Rest&... /*rest*/) {
  constexpr std::size_t for_partial_results = 256;
  if constexpr (kind == Kind::sort) {
    return for_partial_results + (last - first) * sizeof(ValueOf<First>);
  } else {
    return for_partial_results;
  }
}

/// One thread has no use for a GPU's scratch memory, but a program can see it come and go.
template <typename Policy>
void borrow_scratch(Policy& policy, std::size_t bytes) {
  auto& allocator = policy.get_allocator();
  using Element = typename std::decay_t<decltype(allocator)>::value_type;
  const std::size_t count = (bytes - 1) / sizeof(Element) + 1;
  allocator.deallocate(allocator.allocate(count), count);
}

template <typename T>
Position position_of(const T& argument) {
  if constexpr (std::is_pointer_v<T> && std::is_object_v<std::remove_pointer_t<T>>) {
    return {argument, sizeof *argument};
  } else {
    return {};
  }
}

template <typename T, typename = void>
inline constexpr bool is_pair = false;

template <typename T>
inline constexpr bool is_pair<T, std::void_t<typename T::second_type>> = true;

template <typename Ends, typename Input, typename... Rest>
void check_apart(const AlgorithmCall& call, std::size_t first_output, const Ends& ends,
                 const Input& first, const Input& last, const Rest&... rest) {
  const Position arguments[] = {position_of(first), position_of(last), position_of(rest)...};
  AlgorithmRanges ranges{arguments, first_output, static_cast<std::ptrdiff_t>(last - first), {}};
  if constexpr (is_pair<Ends>) {
    ranges.output_ends[0] = position_of(ends.first);
    ranges.output_ends[1] = position_of(ends.second);
  } else {
    ranges.output_ends[0] = position_of(ends);
  }
  check_ranges_apart(call, ranges);
}

/// Unless `first_output` is 0, it is the argument from which on the ranges may overlap no input.
template <typename Result, Kind kind, std::size_t first_output, typename Policy, typename Algorithm,
          typename... Arguments>
Result run_collective(const char* name, Policy& policy, Algorithm algorithm,
                      Arguments... arguments) {
  constexpr std::size_t arguments_of_many_searches = 5;
  AlgorithmCall call = call_of(name, policy);
  call.host_waits |= kind == Kind::with_result ||
                     (kind == Kind::search && sizeof...(Arguments) < arguments_of_many_searches);
  [[maybe_unused]] const auto result =
      as_one_thread(call, [=]() mutable { return algorithm(OneThread(), arguments...); });
  if constexpr (first_output > 0) {
    thrust_glue::check_apart(call, first_output, result, arguments...);
  }
  // Afterwards, as cudaFree waits for the device, and would put all that is queued ahead of it.
  if (kind != Kind::search && !is_in_kernel()) {
    const std::size_t bytes = scratch_bytes<kind>(arguments...);
    if constexpr (has_allocator<Policy>) {
      borrow_scratch(policy, bytes);
    } else if (call.host_waits) {
      release(Memory::device, allocate(Memory::device, bytes));
    }
  }
  if constexpr (!std::is_void_v<Result>) {
    return rewrap<Result>(result);
  }
}

}  // namespace pitfalls_sim::thrust_glue

#define PITFALLS_SIM_COLLECTIVE(name, kind) PITFALLS_SIM_APART(name, kind, 0)

#define PITFALLS_SIM_APART(name, kind, first_output)                                            \
  template <typename Policy, typename... Arguments, glue::IfOnDevice<Policy, int> = 0>          \
  auto name(Policy& policy, Arguments&&... arguments) {                                         \
    using Result = decltype(name(std::declval<glue::OneThread&>(), arguments...));              \
    return glue::run_collective<Result, glue::Kind::kind, (first_output)>(                      \
        "thrust::" #name, policy, [](auto inner, auto&... own) { return name(inner, own...); }, \
        glue::unwrap(arguments)...);                                                            \
  }

THRUST_NAMESPACE_BEGIN
namespace system::omp::detail {

PITFALLS_SIM_COLLECTIVE(adjacent_difference, no_result)
PITFALLS_SIM_COLLECTIVE(exclusive_scan, no_result)
PITFALLS_SIM_COLLECTIVE(exclusive_scan_by_key, no_result)
PITFALLS_SIM_COLLECTIVE(inclusive_scan, no_result)
PITFALLS_SIM_COLLECTIVE(inclusive_scan_by_key, no_result)
PITFALLS_SIM_COLLECTIVE(shuffle, no_result)
PITFALLS_SIM_COLLECTIVE(shuffle_copy, no_result)
PITFALLS_SIM_COLLECTIVE(sort, sort)
PITFALLS_SIM_COLLECTIVE(sort_by_key, sort)
PITFALLS_SIM_COLLECTIVE(stable_sort, sort)
PITFALLS_SIM_COLLECTIVE(stable_sort_by_key, sort)
PITFALLS_SIM_COLLECTIVE(transform_exclusive_scan, no_result)
PITFALLS_SIM_COLLECTIVE(transform_inclusive_scan, no_result)

PITFALLS_SIM_COLLECTIVE(all_of, with_result)
PITFALLS_SIM_COLLECTIVE(any_of, with_result)
PITFALLS_SIM_COLLECTIVE(count, with_result)
PITFALLS_SIM_COLLECTIVE(count_if, with_result)
PITFALLS_SIM_COLLECTIVE(equal, with_result)
PITFALLS_SIM_COLLECTIVE(find, with_result)
PITFALLS_SIM_COLLECTIVE(find_if, with_result)
PITFALLS_SIM_COLLECTIVE(find_if_not, with_result)
PITFALLS_SIM_COLLECTIVE(inner_product, with_result)
PITFALLS_SIM_COLLECTIVE(is_partitioned, with_result)
PITFALLS_SIM_COLLECTIVE(is_sorted, with_result)
PITFALLS_SIM_COLLECTIVE(is_sorted_until, with_result)
PITFALLS_SIM_COLLECTIVE(max_element, with_result)
PITFALLS_SIM_COLLECTIVE(min_element, with_result)
PITFALLS_SIM_COLLECTIVE(minmax_element, with_result)
PITFALLS_SIM_COLLECTIVE(mismatch, with_result)
PITFALLS_SIM_COLLECTIVE(none_of, with_result)
PITFALLS_SIM_COLLECTIVE(partition, with_result)
PITFALLS_SIM_COLLECTIVE(partition_point, with_result)
PITFALLS_SIM_COLLECTIVE(reduce, with_result)
PITFALLS_SIM_COLLECTIVE(remove, with_result)
PITFALLS_SIM_COLLECTIVE(remove_if, with_result)
PITFALLS_SIM_COLLECTIVE(stable_partition, with_result)
PITFALLS_SIM_COLLECTIVE(transform_reduce, with_result)
PITFALLS_SIM_COLLECTIVE(unique, with_result)
PITFALLS_SIM_COLLECTIVE(unique_by_key, with_result)
PITFALLS_SIM_COLLECTIVE(unique_count, with_result)

// Thrust forbids the outputs of these to overlap their inputs.
PITFALLS_SIM_APART(copy_if, with_result, sizeof...(Arguments) - 2)
PITFALLS_SIM_APART(merge, no_result, 4)
PITFALLS_SIM_APART(merge_by_key, no_result, 6)
PITFALLS_SIM_APART(partition_copy, with_result, sizeof...(Arguments) - 3)
PITFALLS_SIM_APART(reduce_by_key, with_result, 3)
PITFALLS_SIM_APART(remove_copy, with_result, 2)
PITFALLS_SIM_APART(remove_copy_if, with_result, sizeof...(Arguments) - 2)
PITFALLS_SIM_APART(set_difference, with_result, 4)
PITFALLS_SIM_APART(set_difference_by_key, with_result, 6)
PITFALLS_SIM_APART(set_intersection, with_result, 4)
PITFALLS_SIM_APART(set_intersection_by_key, with_result, 5)
PITFALLS_SIM_APART(set_symmetric_difference, with_result, 4)
PITFALLS_SIM_APART(set_symmetric_difference_by_key, with_result, 6)
PITFALLS_SIM_APART(set_union, with_result, 4)
PITFALLS_SIM_APART(set_union_by_key, with_result, 6)
PITFALLS_SIM_APART(stable_partition_copy, with_result, sizeof...(Arguments) - 3)
PITFALLS_SIM_APART(unique_by_key_copy, with_result, 3)
PITFALLS_SIM_APART(unique_copy, with_result, 2)

PITFALLS_SIM_COLLECTIVE(binary_search, search)
PITFALLS_SIM_COLLECTIVE(equal_range, search)
PITFALLS_SIM_COLLECTIVE(lower_bound, search)
PITFALLS_SIM_COLLECTIVE(upper_bound, search)

}  // namespace system::omp::detail
THRUST_NAMESPACE_END

#undef PITFALLS_SIM_APART
#undef PITFALLS_SIM_COLLECTIVE

/// @file
/// Puts each of Thrust's algorithms for the device in an AlgorithmScope.
///
/// Thrust finds an algorithm's code by argument-dependent lookup on its policy. These overloads
/// take the policy as its own type, so they win over Thrust's, which take one of its bases.
#pragma once

#include <type_traits>

#include "simulator/thrust/run.hpp"

#define PITFALLS_SIM_ALGORITHM(name, kind)                                                       \
  template <typename Policy, typename... Arguments,                                              \
            std::enable_if_t<glue::needs_scope<glue::Kind::kind, Policy, Arguments...>(), int> = \
                0>                                                                               \
  decltype(auto) name(Policy& policy, Arguments&&... arguments) {                                \
    const glue::Run run("thrust::" #name, glue::Kind::kind, policy);                             \
    auto inner = glue::inner_policy(policy);                                                     \
    return name(inner, static_cast<Arguments&&>(arguments)...);                                  \
  }

// The policies of both the host and the device have a base in this namespace.
THRUST_NAMESPACE_BEGIN
namespace system::cpp::detail {

namespace glue = pitfalls_sim::thrust_glue;

PITFALLS_SIM_ALGORITHM(assign_value, one_element)
PITFALLS_SIM_ALGORITHM(get_value, one_element)
PITFALLS_SIM_ALGORITHM(iter_swap, one_element)

PITFALLS_SIM_ALGORITHM(copy, elementwise)
PITFALLS_SIM_ALGORITHM(copy_n, elementwise)
PITFALLS_SIM_ALGORITHM(fill, elementwise)
PITFALLS_SIM_ALGORITHM(fill_n, elementwise)
PITFALLS_SIM_ALGORITHM(for_each, elementwise)
PITFALLS_SIM_ALGORITHM(for_each_n, elementwise)
PITFALLS_SIM_ALGORITHM(gather, elementwise)
PITFALLS_SIM_ALGORITHM(gather_if, elementwise)
PITFALLS_SIM_ALGORITHM(generate, elementwise)
PITFALLS_SIM_ALGORITHM(generate_n, elementwise)
PITFALLS_SIM_ALGORITHM(replace, elementwise)
PITFALLS_SIM_ALGORITHM(replace_copy, elementwise)
PITFALLS_SIM_ALGORITHM(replace_copy_if, elementwise)
PITFALLS_SIM_ALGORITHM(replace_if, elementwise)
PITFALLS_SIM_ALGORITHM(reverse, elementwise)
PITFALLS_SIM_ALGORITHM(reverse_copy, elementwise)
PITFALLS_SIM_ALGORITHM(scatter, elementwise)
PITFALLS_SIM_ALGORITHM(scatter_if, elementwise)
PITFALLS_SIM_ALGORITHM(sequence, elementwise)
PITFALLS_SIM_ALGORITHM(swap_ranges, elementwise)
PITFALLS_SIM_ALGORITHM(tabulate, elementwise)
PITFALLS_SIM_ALGORITHM(transform, elementwise)
PITFALLS_SIM_ALGORITHM(transform_if, elementwise)
PITFALLS_SIM_ALGORITHM(uninitialized_copy, elementwise)
PITFALLS_SIM_ALGORITHM(uninitialized_copy_n, elementwise)
PITFALLS_SIM_ALGORITHM(uninitialized_fill, elementwise)
PITFALLS_SIM_ALGORITHM(uninitialized_fill_n, elementwise)

PITFALLS_SIM_ALGORITHM(adjacent_difference, no_result)
PITFALLS_SIM_ALGORITHM(exclusive_scan, no_result)
PITFALLS_SIM_ALGORITHM(exclusive_scan_by_key, no_result)
PITFALLS_SIM_ALGORITHM(inclusive_scan, no_result)
PITFALLS_SIM_ALGORITHM(inclusive_scan_by_key, no_result)
PITFALLS_SIM_ALGORITHM(merge, no_result)
PITFALLS_SIM_ALGORITHM(merge_by_key, no_result)
PITFALLS_SIM_ALGORITHM(shuffle, no_result)
PITFALLS_SIM_ALGORITHM(shuffle_copy, no_result)
PITFALLS_SIM_ALGORITHM(sort, no_result)
PITFALLS_SIM_ALGORITHM(sort_by_key, no_result)
PITFALLS_SIM_ALGORITHM(stable_sort, no_result)
PITFALLS_SIM_ALGORITHM(stable_sort_by_key, no_result)
PITFALLS_SIM_ALGORITHM(transform_exclusive_scan, no_result)
PITFALLS_SIM_ALGORITHM(transform_inclusive_scan, no_result)

PITFALLS_SIM_ALGORITHM(all_of, with_result)
PITFALLS_SIM_ALGORITHM(any_of, with_result)
PITFALLS_SIM_ALGORITHM(binary_search, with_result)
PITFALLS_SIM_ALGORITHM(copy_if, with_result)
PITFALLS_SIM_ALGORITHM(count, with_result)
PITFALLS_SIM_ALGORITHM(count_if, with_result)
PITFALLS_SIM_ALGORITHM(equal, with_result)
PITFALLS_SIM_ALGORITHM(equal_range, with_result)
PITFALLS_SIM_ALGORITHM(find, with_result)
PITFALLS_SIM_ALGORITHM(find_if, with_result)
PITFALLS_SIM_ALGORITHM(find_if_not, with_result)
PITFALLS_SIM_ALGORITHM(inner_product, with_result)
PITFALLS_SIM_ALGORITHM(is_partitioned, with_result)
PITFALLS_SIM_ALGORITHM(is_sorted, with_result)
PITFALLS_SIM_ALGORITHM(is_sorted_until, with_result)
PITFALLS_SIM_ALGORITHM(lower_bound, with_result)
PITFALLS_SIM_ALGORITHM(max_element, with_result)
PITFALLS_SIM_ALGORITHM(min_element, with_result)
PITFALLS_SIM_ALGORITHM(minmax_element, with_result)
PITFALLS_SIM_ALGORITHM(mismatch, with_result)
PITFALLS_SIM_ALGORITHM(none_of, with_result)
PITFALLS_SIM_ALGORITHM(partition, with_result)
PITFALLS_SIM_ALGORITHM(partition_copy, with_result)
PITFALLS_SIM_ALGORITHM(partition_point, with_result)
PITFALLS_SIM_ALGORITHM(reduce, with_result)
PITFALLS_SIM_ALGORITHM(reduce_by_key, with_result)
PITFALLS_SIM_ALGORITHM(remove, with_result)
PITFALLS_SIM_ALGORITHM(remove_copy, with_result)
PITFALLS_SIM_ALGORITHM(remove_copy_if, with_result)
PITFALLS_SIM_ALGORITHM(remove_if, with_result)
PITFALLS_SIM_ALGORITHM(set_difference, with_result)
PITFALLS_SIM_ALGORITHM(set_difference_by_key, with_result)
PITFALLS_SIM_ALGORITHM(set_intersection, with_result)
PITFALLS_SIM_ALGORITHM(set_intersection_by_key, with_result)
PITFALLS_SIM_ALGORITHM(set_symmetric_difference, with_result)
PITFALLS_SIM_ALGORITHM(set_symmetric_difference_by_key, with_result)
PITFALLS_SIM_ALGORITHM(set_union, with_result)
PITFALLS_SIM_ALGORITHM(set_union_by_key, with_result)
PITFALLS_SIM_ALGORITHM(stable_partition, with_result)
PITFALLS_SIM_ALGORITHM(stable_partition_copy, with_result)
PITFALLS_SIM_ALGORITHM(transform_reduce, with_result)
PITFALLS_SIM_ALGORITHM(unique, with_result)
PITFALLS_SIM_ALGORITHM(unique_by_key, with_result)
PITFALLS_SIM_ALGORITHM(unique_by_key_copy, with_result)
PITFALLS_SIM_ALGORITHM(unique_copy, with_result)
PITFALLS_SIM_ALGORITHM(unique_count, with_result)
PITFALLS_SIM_ALGORITHM(upper_bound, with_result)

}  // namespace system::cpp::detail
THRUST_NAMESPACE_END

#undef PITFALLS_SIM_ALGORITHM

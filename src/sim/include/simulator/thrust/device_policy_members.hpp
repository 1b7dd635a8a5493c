/// @file
/// Gives `thrust::device` the members that it has on a GPU: `.on(stream)`, also after an allocator.
/// It replaces a base of that policy, so it has to come before Thrust defines the policy.
#pragma once

#include <driver_types.h>
#include <thrust/detail/allocator_aware_execution_policy.h>

namespace pitfalls_sim::thrust_glue {

template <typename Derived>
struct SyncPolicy;
struct Par;

struct DevicePolicyMembers : thrust::detail::allocator_aware_execution_policy<SyncPolicy> {
  inline Par on(cudaStream_t stream) const;
};

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system::omp::detail {
template <typename Derived>
struct execution_policy;
}

namespace detail {
template <>
struct allocator_aware_execution_policy<system::omp::detail::execution_policy>
    : pitfalls_sim::thrust_glue::DevicePolicyMembers {};
}  // namespace detail
THRUST_NAMESPACE_END

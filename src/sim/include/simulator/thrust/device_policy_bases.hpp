/// @file
/// Makes the OpenMP system's policies like those of the CUDA system, by replacing their bases. So
/// it has to come before Thrust defines them.
#pragma once

#include <driver_types.h>
#include <thrust/detail/allocator_aware_execution_policy.h>
#include <thrust/system/cpp/detail/execution_policy.h>

namespace pitfalls_sim::thrust_glue {

template <typename Derived>
struct SyncPolicy;
struct Par;

/// What `thrust::device` has on a GPU: `.on(stream)`, also after an allocator.
struct DevicePolicyMembers : thrust::detail::allocator_aware_execution_policy<SyncPolicy> {
  inline Par on(cudaStream_t stream) const;
};

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system::omp::detail {
template <typename Derived>
struct execution_policy;
struct tag;
}  // namespace system::omp::detail

namespace detail {
template <>
struct allocator_aware_execution_policy<system::omp::detail::execution_policy>
    : pitfalls_sim::thrust_glue::DevicePolicyMembers {};
}  // namespace detail

// Without the conversion to the host's tag, Thrust no longer takes device memory for the host's.
namespace system::cpp::detail {
template <>
struct execution_policy<omp::detail::tag> : thrust::execution_policy<omp::detail::tag> {};
}  // namespace system::cpp::detail
THRUST_NAMESPACE_END

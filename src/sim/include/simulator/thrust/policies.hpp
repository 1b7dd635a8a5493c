/// @file
/// The execution policies of Thrust's CUDA system, as policies of its OpenMP system with a stream.
#pragma once

#include <driver_types.h>

#include <type_traits>

#include "simulator/algorithm.hpp"
#include "simulator/thrust/device_policy_bases.hpp"

namespace pitfalls_sim::thrust_glue {

template <typename Derived>
using OpenMpPolicy = thrust::system::omp::detail::execution_policy<Derived>;

using DeviceTag = thrust::system::omp::detail::tag;
using HostTag = thrust::system::cpp::detail::tag;

template <typename Derived>
class StreamPolicy : public OpenMpPolicy<Derived> {
 public:
  constexpr Derived on(cudaStream_t stream) const {
    Derived moved = static_cast<const Derived&>(*this);
    moved.stream_ = stream;
    return moved;
  }

  constexpr cudaStream_t stream() const { return stream_; }

 private:
  cudaStream_t stream_ = nullptr;
};

template <typename Derived>
struct SyncPolicy : StreamPolicy<Derived> {};

template <typename Derived>
struct NoSyncPolicy : StreamPolicy<Derived> {};

struct Par : SyncPolicy<Par>, thrust::detail::allocator_aware_execution_policy<SyncPolicy> {};

struct ParNoSync : NoSyncPolicy<ParNoSync>,
                   thrust::detail::allocator_aware_execution_policy<NoSyncPolicy> {};

inline Par DevicePolicyMembers::on(cudaStream_t stream) const {
  return Par().on(stream);
}

/// What Thrust picks for iterators of both sides. Only a copy can bridge them: any other algorithm
/// runs on the device, where it is found to touch the host's memory.
struct ToDevice : OpenMpPolicy<ToDevice> {};
struct ToHost : OpenMpPolicy<ToHost> {};

template <typename From, typename To>
struct Between {};

template <>
struct Between<HostTag, DeviceTag> {
  using type = ToDevice;
};

template <>
struct Between<DeviceTag, HostTag> {
  using type = ToHost;
};

/// For the algorithms that Thrust builds another on.
struct PartOf : OpenMpPolicy<PartOf> {
  explicit PartOf(const AlgorithmCall& outer) : call(outer) {}

  AlgorithmCall call;
};

/// For Thrust's sequential algorithms, in a thread of the device.
struct OneThread : thrust::system::detail::sequential::execution_policy<OneThread> {};

template <typename Policy>
inline constexpr bool is_on_device = std::is_base_of_v<OpenMpPolicy<Policy>, Policy>;

template <typename Policy, typename Result>
using IfOnDevice = std::enable_if_t<is_on_device<Policy>, Result>;

template <typename Policy>
AlgorithmCall call_of(const char* name, const Policy& policy) {
  if constexpr (std::is_same_v<Policy, PartOf>) {
    return policy.call;
  } else if constexpr (std::is_base_of_v<StreamPolicy<Policy>, Policy>) {
    return {name, policy.stream(), !std::is_base_of_v<NoSyncPolicy<Policy>, Policy>};
  } else {
    return {name, nullptr, true};
  }
}

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system::omp::detail {

namespace glue = pitfalls_sim::thrust_glue;

// A template, as the tag of a counting_iterator converts to any other.
template <typename From, typename To, typename Bridge = typename glue::Between<From, To>::type>
Bridge select_system(const From& /*from*/, const To& /*to*/) {
  return {};
}

}  // namespace system::omp::detail

namespace system::cuda {

using omp::execution_policy;
using omp::tag;
inline constexpr pitfalls_sim::thrust_glue::Par par{};
inline constexpr pitfalls_sim::thrust_glue::ParNoSync par_nosync{};

}  // namespace system::cuda

namespace cuda {
using namespace system::cuda;
}
THRUST_NAMESPACE_END

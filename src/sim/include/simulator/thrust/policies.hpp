/// @file
/// The execution policies of Thrust's CUDA system, as policies of its OpenMP system with a stream.
#pragma once

#include <driver_types.h>

#include <type_traits>

#include "simulator/thrust/device_policy_members.hpp"

namespace pitfalls_sim::thrust_glue {

template <typename Derived>
using OpenMpPolicy = thrust::system::omp::detail::execution_policy<Derived>;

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

template <typename Policy>
inline constexpr bool is_nosync = std::is_base_of_v<NoSyncPolicy<Policy>, Policy>;

template <typename Policy>
cudaStream_t stream_of(const Policy& policy) {
  if constexpr (std::is_base_of_v<StreamPolicy<Policy>, Policy>) {
    return policy.stream();
  } else {
    return nullptr;
  }
}

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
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

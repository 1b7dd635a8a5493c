/// @file
/// `parallel_for_each`: runs a kernel on the device, with the data of the views that it holds.
#pragma once

#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/system_error.h>

#include <atomic>
#include <cstdint>
#include <pitfalls/amp/capture.hpp>
#include <pitfalls/amp/coordinates.hpp>
#include <pitfalls/amp/errors.hpp>
#include <string>

namespace concurrency {
namespace detail {

/// Turns Thrust's running number into the kernel's index.
template <int N, typename Kernel>
struct Launch {
  int columns;
  std::atomic<bool>* used_uncaptured_view;
  Kernel kernel;

  __host__ __device__ index<N> point(std::int64_t number) const {
    index<N> result;
    result[0] = static_cast<int>(number / columns);
    result[N - 1] = static_cast<int>(N == 1 ? number : number % columns);
    return result;
  }

#if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA || defined(PITFALLS_SIMULATOR)
  __device__ void operator()(std::int64_t number) const { kernel(point(number)); }
#else
  void operator()(std::int64_t number) const {
    uncaptured_view_flag = used_uncaptured_view;
    kernel(point(number));
    uncaptured_view_flag = nullptr;
  }
#endif
};

inline constexpr const char* used_view_by_reference =
    "a kernel used a view by reference, which can't work on a GPU: capture with [=]";

template <typename Function>
void run_kernel(std::int64_t points, const Function& function) {
#ifdef PITFALLS_SIMULATOR  // which stops a kernel at its first access to the host's memory
  try {
    thrust::for_each_n(thrust::device, thrust::counting_iterator<std::int64_t>(0), points,
                       function);
  } catch (const thrust::system_error& error) {
    throw runtime_exception(std::string(error.what()) + ". Perhaps " + used_view_by_reference);
  }
#else
  thrust::for_each_n(thrust::device, thrust::counting_iterator<std::int64_t>(0), points, function);
#endif
}

}  // namespace detail

/// Calls `kernel(index<N>)` on the device for every point of `domain`, in no particular order, and
/// returns when all the calls have ended.
///
/// The kernel is a `[=] __host__ __device__` lambda, or a functor, that holds its views by value.
/// Each is uploaded first if only its host copy is valid. Afterwards only the device copy of a
/// writable view is valid, whether or not the kernel wrote to it.
///
/// @throws invalid_compute_domain if `domain` is zero or negative in some dimension.
/// @throws runtime_exception if the kernel holds an array, or used a view by reference.
template <int N, typename Kernel>
void parallel_for_each(const extent<N>& domain, const Kernel& kernel) {
  if (domain[0] <= 0 || domain[N - 1] <= 0) {
    throw invalid_compute_domain("parallel_for_each needs a positive extent in every dimension");
  }

  std::atomic<bool> used_uncaptured_view{false};
  detail::Capture capture;
  const detail::Launch<N, Kernel> launch{domain[N - 1], &used_uncaptured_view, kernel};
  capture.finish();

  detail::run_kernel(std::int64_t{detail::rows_of(domain)} * domain[N - 1], launch);
  detail::Subscription::notify(&detail::Observer::after, detail::Step{detail::Action::kernel});
  detail::require(!used_uncaptured_view, detail::used_view_by_reference);
}

}  // namespace concurrency

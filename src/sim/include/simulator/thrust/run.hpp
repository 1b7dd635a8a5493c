/// @file
/// Which calls of Thrust are work on the device, and how one of them runs.
#pragma once

#include <omp.h>

#include <type_traits>

#include "simulator/algorithm.hpp"
#include "simulator/thread.hpp"
#include "simulator/thrust/policies.hpp"

THRUST_NAMESPACE_BEGIN
template <typename T>
class device_ptr;
THRUST_NAMESPACE_END

namespace pitfalls_sim::thrust_glue {

enum class Kind {
  one_element,  ///< what a device_reference does
  elementwise,  ///< built on for_each
  no_result,    ///< returns nothing that depends on the data, so the host need not wait
  with_result,
};

/// Four on any machine, so that a race between the elements of an algorithm always shows.
inline const bool has_four_threads = (omp_set_num_threads(4), true);

// The policies that an algorithm goes on with once its scope is open.

template <typename Derived>
struct InScopePolicy : OpenMpPolicy<Derived> {};

struct InScope : InScopePolicy<InScope> {};

struct BetweenSides : thrust::system::cpp::detail::execution_policy<BetweenSides> {};

using HostTag = thrust::system::cpp::detail::tag;

template <typename Policy>
InScope inner_policy(Policy& /*policy*/) {
  return {};
}

inline BetweenSides inner_policy(HostTag& /*policy*/) {
  return {};
}

template <typename Allocator, template <typename> class Base>
auto inner_policy(thrust::detail::execute_with_allocator<Allocator, Base>& policy) {
  using Borrowed = std::remove_reference_t<Allocator>&;
  return thrust::detail::execute_with_allocator<Borrowed, InScopePolicy>(policy.get_allocator());
}

template <typename Policy>
inline constexpr bool has_allocator = false;

template <typename Allocator, template <typename> class Base>
inline constexpr bool has_allocator<thrust::detail::execute_with_allocator<Allocator, Base>> = true;

/// Whether the type is a pointer of the device system, or is built on one.
template <typename T>
struct LeadsToDevice : std::is_same<T, thrust::system::omp::detail::tag> {};

template <template <typename...> class Template, typename... Parts>
struct LeadsToDevice<Template<Parts...>> : std::disjunction<LeadsToDevice<Parts>...> {};

template <typename T>
struct LeadsToDevice<thrust::device_ptr<T>> : std::true_type {};

template <Kind kind, typename Policy, typename... Arguments>
constexpr bool needs_scope() {
  if constexpr (std::is_same_v<Policy, HostTag>) {
    // Given iterators of both sides, Thrust picks the host's system.
    return std::disjunction_v<LeadsToDevice<std::decay_t<Arguments>>...>;
  } else if constexpr (is_nosync<Policy>) {
    return kind != Kind::elementwise;  // those become a launch
  } else {
    return std::is_base_of_v<OpenMpPolicy<Policy>, Policy> &&
           !std::is_base_of_v<InScopePolicy<Policy>, Policy>;
  }
}

/// One call of an algorithm, from its start to its end.
class Run {
 public:
  template <typename Policy>
  Run(const char* name, Kind kind, const Policy& policy)
      : Run(name, kind, stream_of(policy),
            {std::is_same_v<Policy, HostTag>, is_nosync<Policy>, has_allocator<Policy>}) {}

  __attribute__((noinline)) ~Run() {
    if (threads_before_ != 0) {
      omp_set_num_threads(threads_before_);
    }
  }

  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

 private:
  struct PolicyTraits {
    bool is_between_sides;
    bool is_nosync;
    bool has_allocator;
  };

  // Not inlined: a file has many runs, and each edit waits for them to compile.
  __attribute__((noinline)) Run(const char* name, Kind kind, cudaStream_t stream,
                                PolicyTraits policy)
      : scope_(name, stream, !policy.is_nosync || kind != Kind::no_result) {
    if (kind == Kind::one_element || policy.is_between_sides) {
      return;
    }
    if (is_in_kernel()) {
      lacks_feature("Thrust's algorithms in a kernel, with any policy but thrust::seq");
    }
    // OpenMP's sort allocates from all its threads at once, which no GPU asks of an allocator.
    if (policy.has_allocator) {
      threads_before_ = omp_get_max_threads();
      omp_set_num_threads(1);
    }
  }

  AlgorithmScope scope_;
  int threads_before_ = 0;
};

}  // namespace pitfalls_sim::thrust_glue

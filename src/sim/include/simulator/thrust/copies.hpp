/// @file
/// Thrust's copies and the accesses of a device_reference, as the transfers that a GPU makes.
#pragma once

#include <cuda_runtime.h>

#include <cstddef>
#include <iterator>
#include <new>
#include <type_traits>
#include <utility>

#include "simulator/thrust/iterators.hpp"
#include "simulator/thrust/memory.hpp"
#include "simulator/thrust/policies.hpp"
#include "simulator/thrust/run.hpp"

namespace pitfalls_sim::thrust_glue {

__attribute__((cold, noinline)) inline void transfer(const AlgorithmCall& call, void* to,
                                                     const void* from, std::size_t bytes,
                                                     cudaMemcpyKind kind) {
  if (is_in_kernel()) {
    memcpy(to, from, bytes);
    return;
  }
  throw_on_error(cudaMemcpyAsync(to, from, bytes, kind, call.stream), call.name);
  if (call.host_waits || kind != cudaMemcpyDefault) {
    throw_on_error(cudaStreamSynchronize(call.stream), call.name);
  }
}

template <typename Input, typename Output>
inline constexpr bool is_copy_of_bytes = false;

template <typename T>
inline constexpr bool is_copy_of_bytes<T*, T*> = std::is_trivially_copyable_v<T>;

template <typename T>
inline constexpr bool is_copy_of_bytes<const T*, T*> = std::is_trivially_copyable_v<T>;

template <typename Input, typename Output>
void copy_within_device(const AlgorithmCall& call, Input in, std::ptrdiff_t count, Output out) {
  if constexpr (is_copy_of_bytes<Input, Output>) {
    transfer(call, out, in, count * sizeof *out, cudaMemcpyDefault);
  } else {
    for_each_index(call, count, [in, out](std::ptrdiff_t i) mutable { *(out + i) = *(in + i); });
  }
}

template <typename Input, typename Output>
void upload(const AlgorithmCall& call, Input in, std::ptrdiff_t count, Output out) {
  if constexpr (is_copy_of_bytes<Input, Output>) {
    transfer(call, out, in, count * sizeof *out, cudaMemcpyHostToDevice);
  } else {
    using T = ValueOf<Input>;
    Scratch<T> on_host(count);
    for (std::ptrdiff_t i = 0; i < count; ++i, ++in) {
      ::new (static_cast<void*>(on_host.data() + i)) T(*in);
    }
    const DeviceScratch<T> on_device(count);
    transfer(call, on_device.data(), on_host.data(), count * sizeof(T), cudaMemcpyHostToDevice);
    copy_within_device(call, on_device.data(), count, out);
  }
}

template <typename Input, typename Output>
Output download(const AlgorithmCall& call, Input in, std::ptrdiff_t count, Output result) {
  using T = ValueOf<Input>;
  if constexpr (is_copy_of_bytes<Input, Unwrapped<Output>>) {
    transfer(call, unwrap(result), in, count * sizeof(T), cudaMemcpyDeviceToHost);
    return result + count;
  } else {
    const DeviceScratch<T> on_device(count);
    for_each_index(call, count, [in, out = on_device.data()](std::ptrdiff_t i) mutable {
      ::new (static_cast<void*>(out + i)) T(*(in + i));
    });
    Scratch<T> on_host(count);
    transfer(call, on_host.data(), on_device.data(), count * sizeof(T), cudaMemcpyDeviceToHost);
    for (std::ptrdiff_t i = 0; i < count; ++i, ++result) {
      *result = on_host.data()[i];
    }
    return result;
  }
}

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system::omp::detail {

template <typename Policy, typename Input, typename Size, typename Output>
glue::IfOnDevice<Policy, Output> copy_n(Policy& policy, Input first, Size size, Output result) {
  const auto count = static_cast<std::ptrdiff_t>(size);
  if (count <= 0) {
    return result;
  }
  const pitfalls_sim::AlgorithmCall call = glue::call_of("thrust::copy", policy);
  if constexpr (std::is_same_v<Policy, glue::ToHost>) {
    return glue::download(call, glue::unwrap(first), count, result);
  } else if constexpr (std::is_same_v<Policy, glue::ToDevice>) {
    glue::upload(call, glue::unwrap(first), count, glue::unwrap(result));
    return result + count;
  } else {
    glue::copy_within_device(call, glue::unwrap(first), count, glue::unwrap(result));
    return result + count;
  }
}

template <typename Policy, typename Input, typename Output>
glue::IfOnDevice<Policy, Output> copy(Policy& policy, Input first, Input last, Output result) {
  if constexpr (std::is_same_v<Policy, glue::ToDevice>) {
    return detail::copy_n(policy, first, std::distance(first, last), result);
  } else {
    return detail::copy_n(policy, first, last - first, result);
  }
}

template <typename Policy, typename Pointer>
glue::IfOnDevice<Policy, glue::ValueOf<Pointer>> get_value(Policy& policy, Pointer pointer) {
  if (pitfalls_sim::is_in_kernel()) {
    return *glue::unwrap(pointer);
  }
  glue::BytesOf<glue::ValueOf<Pointer>> element;
  glue::transfer(glue::call_of("thrust::device_reference", policy), &element, glue::unwrap(pointer),
                 sizeof element, cudaMemcpyDeviceToHost);
  return element.value();
}

template <typename Policy, typename Destination, typename Source>
glue::IfOnDevice<Policy, void> assign_value(Policy& policy, Destination destination,
                                            Source source) {
  const pitfalls_sim::AlgorithmCall call = glue::call_of("thrust::device_reference", policy);
  if (pitfalls_sim::is_in_kernel()) {
    *glue::unwrap(destination) = *glue::unwrap(source);
  } else if constexpr (!glue::is_device_iterator<Source>) {
    glue::upload(call, glue::unwrap(source), 1, glue::unwrap(destination));
  } else if constexpr (!glue::is_device_iterator<Destination>) {
    glue::download(call, glue::unwrap(source), 1, destination);
  } else {
    glue::copy_within_device(call, glue::unwrap(source), 1, glue::unwrap(destination));
  }
}

template <typename Policy, typename One, typename Other>
glue::IfOnDevice<Policy, void> iter_swap(Policy& policy, One one, Other other) {
  glue::for_each_index(glue::call_of("thrust::swap", policy), 1,
                       [a = glue::unwrap(one), b = glue::unwrap(other)](std::ptrdiff_t /*index*/) {
                         using std::swap;
                         swap(*a, *b);
                       });
}

}  // namespace system::omp::detail
THRUST_NAMESPACE_END

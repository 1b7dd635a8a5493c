// Replaces what moves a vector's elements for insert() and erase(), which for the OpenMP system is
// a loop on the host.
#pragma once
#pragma GCC system_header

#include <thrust/copy.h>

#include <algorithm>

THRUST_NAMESPACE_BEGIN
namespace detail {

template <typename Input, typename Output>
Output overlapped_copy(Input first, Input last, Output result) {
  namespace glue = pitfalls_sim::thrust_glue;
  const auto count = last - first;
  const auto shift = [from = glue::unwrap(first), to = glue::unwrap(result), count] {
    to < from ? std::copy(from, from + count, to) : std::copy_backward(from, from + count, to + count);
  };
  if constexpr (!glue::is_device_iterator<Input>) {
    shift();
  } else if (count > 0) {
    glue::as_one_thread(glue::call_of("thrust::copy", glue::DeviceTag()), shift);
  }
  return result + count;
}

}  // namespace detail
THRUST_NAMESPACE_END

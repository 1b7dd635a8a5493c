/// @file
/// Reductions and scans in one thread. They join partial results, as a GPU's threads do, so an
/// operator that is not associative gives wrong values here too.
#pragma once

#include <cstddef>
#include <type_traits>

#include "simulator/thrust/iterators.hpp"
#include "simulator/thrust/policies.hpp"

namespace pitfalls_sim::thrust_glue {

/// As many elements as one thread of a GPU might take.
inline constexpr std::ptrdiff_t elements_in_part = 8;

template <typename T, typename Input, typename Operator>
T reduce_in_halves(Input first, std::ptrdiff_t count, Operator& combine) {
  if (count > elements_in_part) {
    T left = reduce_in_halves<T>(first, count / 2, combine);
    T right = reduce_in_halves<T>(first + count / 2, count - count / 2, combine);
    return combine(left, right);
  }
  T total = thrust::raw_reference_cast(*first);
  for (std::ptrdiff_t i = 1; i < count; ++i) {
    total = combine(total, thrust::raw_reference_cast(*(first + i)));
  }
  return total;
}

template <typename Input, typename T, typename Operator>
T reduce(OneThread& /*policy*/, Input first, Input last, T initial, Operator combine) {
  if (first == last) {
    return initial;
  }
  T total = reduce_in_halves<T>(first, last - first, combine);
  return combine(initial, total);
}

/// Each element is read before its result is written, so the output may be the input.
template <bool IsExclusive, typename Input, typename Output, typename T, typename Operator>
Output scan_in_parts(Input first, Input last, Output result, T running, Operator& combine) {
  while (first != last) {
    T before_part = running;
    T in_part = running;
    for (std::ptrdiff_t i = 0; i < elements_in_part && first != last; ++i, ++first, ++result) {
      T element = thrust::raw_reference_cast(*first);
      in_part = i == 0 ? element : T(combine(in_part, element));
      T next = combine(before_part, in_part);
      *result = IsExclusive ? running : next;
      running = next;
    }
  }
  return result;
}

template <typename Input, typename Output, typename Operator>
Output inclusive_scan(OneThread& /*policy*/, Input first, Input last, Output result,
                      Operator combine) {
  if (first == last) {
    return result;
  }
  ValueOf<Input> head = thrust::raw_reference_cast(*first);
  *result = head;
  return scan_in_parts<false>(++first, last, ++result, head, combine);
}

template <typename Input, typename Output, typename T, typename Operator>
Output inclusive_scan(OneThread& /*policy*/, Input first, Input last, Output result, T initial,
                      Operator combine) {
  using Sum = std::decay_t<std::invoke_result_t<Operator&, T&, ValueOf<Input>&>>;
  return scan_in_parts<false>(first, last, result, Sum(initial), combine);
}

template <typename Input, typename Output, typename T, typename Operator>
Output exclusive_scan(OneThread& /*policy*/, Input first, Input last, Output result, T initial,
                      Operator combine) {
  return scan_in_parts<true>(first, last, result, initial, combine);
}

}  // namespace pitfalls_sim::thrust_glue

/// @file
/// Device code gets raw pointers in place of contiguous iterators, as with Thrust's CUDA system.
/// They compile and run far sooner.
#pragma once

#include <thrust/iterator/iterator_traits.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

#include <iterator>
#include <type_traits>

#include "simulator/thrust/policies.hpp"

namespace pitfalls_sim::thrust_glue {

template <typename Iterator>
using ValueOf = std::remove_cv_t<typename std::iterator_traits<Iterator>::value_type>;

template <typename Iterator>
inline constexpr bool is_device_iterator =
    std::is_convertible_v<typename thrust::iterator_system<Iterator>::type, DeviceTag>;

template <typename T, typename = void>
inline constexpr bool has_base = false;

template <typename T>
inline constexpr bool has_base<T, std::void_t<decltype(std::declval<T>().base())>> = true;

template <typename T, typename = void>
inline constexpr bool has_get = false;

template <typename T>
inline constexpr bool has_get<T, std::void_t<decltype(std::declval<T>().get())>> = true;

/// The raw pointer of a contiguous iterator. Anything else stays as it is.
template <typename T>
auto unwrap(T argument) {
  if constexpr (thrust::is_contiguous_iterator<T>::value && has_get<T>) {
    return argument.get();
  } else if constexpr (thrust::is_contiguous_iterator<T>::value && has_base<T>) {
    return thrust_glue::unwrap(argument.base());
  } else {
    return argument;
  }
}

template <typename T>
using Unwrapped = decltype(thrust_glue::unwrap(std::declval<T>()));

/// Undoes unwrap(), for an algorithm's result: a value, an iterator or a pair of them.
template <typename Result, typename Raw>
Result rewrap(const Raw& raw) {
  if constexpr (std::is_same_v<Result, Raw>) {
    return raw;
  } else if constexpr (!std::is_pointer_v<Raw>) {
    return Result(rewrap<typename Result::first_type>(raw.first),
                  rewrap<typename Result::second_type>(raw.second));
  } else if constexpr (has_get<Result>) {
    return Result(raw);
  } else {
    return Result(rewrap<std::decay_t<decltype(std::declval<Result>().base())>>(raw));
  }
}

}  // namespace pitfalls_sim::thrust_glue

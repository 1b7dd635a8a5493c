/// @file
/// Sorting in one thread. It also stands in for the sequential radix sort that Thrust uses for
/// numbers on the host, which in release 3.0 puts negative keys last.
#pragma once

#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

#include "simulator/thrust/iterators.hpp"
#include "simulator/thrust/memory.hpp"
#include "simulator/thrust/policies.hpp"

namespace pitfalls_sim::thrust_glue {

template <typename Policy, typename Keys>
using IfSortedHere =
    std::enable_if_t<std::is_same_v<Policy, OneThread> ||
                     (!is_on_device<Policy> && std::is_arithmetic_v<ValueOf<Keys>>)>;

template <typename T>
void relocate(T& from, T* to) {
  ::new (static_cast<void*>(to)) T(std::move(from));
  from.~T();  // NOLINT(bugprone-use-after-move)
}

/// A merge sort, which stays within its range whatever the comparator says. `spare` is as long as
/// `elements`. Returns the one of them that has the result.
template <typename T, typename Comparator>
T* merge_sort(T* elements, T* spare, std::ptrdiff_t count, Comparator comes_first) {
  for (std::ptrdiff_t width = 1; width < count; width *= 2) {
    for (std::ptrdiff_t begin = 0; begin < count; begin += 2 * width) {
      const std::ptrdiff_t middle = begin + width < count ? begin + width : count;
      const std::ptrdiff_t end = middle + width < count ? middle + width : count;
      for (std::ptrdiff_t left = begin, right = middle, i = begin; i < end; ++i) {
        const bool takes_right =
            left == middle || (right < end && comes_first(elements[right], elements[left]));
        relocate(elements[takes_right ? right++ : left++], spare + i);
      }
    }
    std::swap(elements, spare);
  }
  return elements;
}

/// Sorts the T that `load(index)` gives, and passes each to `store(index, element)`.
template <typename T, typename Load, typename Store, typename Comparator>
void sort_copies(std::ptrdiff_t count, Load load, Store store, Comparator comes_first) {
  if (count < 2) {
    return;
  }
  Scratch<T> scratch(2 * count);
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    ::new (static_cast<void*>(scratch.data() + i)) T(load(i));
  }
  T* sorted = merge_sort(scratch.data(), scratch.data() + count, count, comes_first);
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    store(i, sorted[i]);
    sorted[i].~T();
  }
}

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system::detail::sequential {

namespace glue = pitfalls_sim::thrust_glue;

template <typename Policy, typename Keys, typename Comparator>
glue::IfSortedHere<Policy, Keys> stable_sort(Policy& /*policy*/, Keys first, Keys last,
                                             Comparator comes_first) {
  using Key = glue::ValueOf<Keys>;
  glue::sort_copies<Key>(
      last - first, [first](std::ptrdiff_t i) -> Key { return *(first + i); },
      [first](std::ptrdiff_t i, Key& key) { *(first + i) = key; }, comes_first);
}

template <typename Policy, typename Keys, typename Values, typename Comparator>
glue::IfSortedHere<Policy, Keys> stable_sort_by_key(Policy& /*policy*/, Keys first, Keys last,
                                                    Values values, Comparator comes_first) {
  struct Row {
    glue::ValueOf<Keys> key;
    glue::ValueOf<Values> value;
  };
  glue::sort_copies<Row>(
      last - first, [=](std::ptrdiff_t i) { return Row{*(first + i), *(values + i)}; },
      [=](std::ptrdiff_t i, Row& row) {
        *(first + i) = row.key;
        *(values + i) = row.value;
      },
      [&](Row& a, Row& b) { return comes_first(a.key, b.key); });
}

}  // namespace system::detail::sequential
THRUST_NAMESPACE_END

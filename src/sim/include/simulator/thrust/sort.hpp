/// @file
/// Sorting and partitioning in one thread. It also stands in for the sequential radix sort that
/// Thrust uses for numbers on the host, which in release 3.0 puts negative keys last.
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

/// It stays within its range whatever the comparator says. `spare` has room for half the elements.
template <typename T, typename Comparator>
void merge_sort(T* first, T* last, T* spare, Comparator& comes_first) {
  T* right = first + (last - first) / 2;
  if (right - first > 1) {
    merge_sort(first, right, spare, comes_first);
  }
  if (last - right > 1) {
    merge_sort(right, last, spare, comes_first);
  }
  if (!comes_first(right[0], right[-1])) {
    return;
  }
  T* left_end = spare;
  for (T* element = first; element != right; ++element) {
    relocate(*element, left_end++);
  }
  for (T* left = spare; left != left_end; ++first) {
    relocate(right != last && comes_first(*right, *left) ? *right++ : *left++, first);
  }
}

/// Thrust's sort and sort_by_key may put equal elements in any order, though a GPU mostly does not.
template <typename T, typename Comparator>
void swap_ties(T* elements, std::ptrdiff_t count, Comparator& comes_first) {
  for (std::ptrdiff_t i = 0; i + 1 < count; ++i) {
    if (!comes_first(elements[i], elements[i + 1])) {
      std::swap(elements[i], elements[i + 1]);
      ++i;
    }
  }
}

/// Sorts the T that `load(index)` gives, and passes each to `store(index, element)`.
template <typename T, bool IsStable, typename Load, typename Store, typename Comparator>
void sort_copies(std::ptrdiff_t count, Load load, Store store, Comparator comes_first) {
  if (count < 2) {
    return;
  }
  Scratch<T> scratch(count + count / 2);
  T* elements = scratch.data();
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    ::new (static_cast<void*>(elements + i)) T(load(i));
  }
  merge_sort(elements, elements + count, elements + count, comes_first);
  if constexpr (!IsStable) {
    swap_ties(elements, count, comes_first);
  }
  for (std::ptrdiff_t i = 0; i < count; ++i) {
    store(i, elements[i]);
    elements[i].~T();
  }
}

template <bool IsStable, typename Keys, typename Comparator>
void sort_keys(Keys first, Keys last, Comparator comes_first) {
  using Key = ValueOf<Keys>;
  sort_copies<Key, IsStable>(
      last - first, [first](std::ptrdiff_t i) -> Key { return *(first + i); },
      [first](std::ptrdiff_t i, Key& key) { *(first + i) = key; }, comes_first);
}

template <bool IsStable, typename Keys, typename Values, typename Comparator>
void sort_rows(Keys first, Keys last, Values values, Comparator comes_first) {
  struct Row {
    ValueOf<Keys> key;
    ValueOf<Values> value;
  };
  sort_copies<Row, IsStable>(
      last - first, [=](std::ptrdiff_t i) { return Row{*(first + i), *(values + i)}; },
      [=](std::ptrdiff_t i, Row& row) {
        *(first + i) = row.key;
        *(values + i) = row.value;
      },
      [&](Row& a, Row& b) { return comes_first(a.key, b.key); });
}

template <typename Keys, typename Comparator>
void sort(OneThread& /*policy*/, Keys first, Keys last, Comparator comes_first) {
  thrust_glue::sort_keys<false>(first, last, comes_first);
}

template <typename Keys, typename Values, typename Comparator>
void sort_by_key(OneThread& /*policy*/, Keys first, Keys last, Values values,
                 Comparator comes_first) {
  thrust_glue::sort_rows<false>(first, last, values, comes_first);
}

/// Thrust's partition and partition_copy may leave each part in any order, though a GPU keeps some.
template <typename Iterator>
void reverse_part(Iterator first, Iterator last) {
  for (; last - first > 1; ++first) {
    const ValueOf<Iterator> front = *first;
    *first = *--last;
    *last = front;
  }
}

template <typename Iterator, typename... Rest>
Iterator partition(OneThread& policy, Iterator first, Iterator last, Rest... rest) {
  using Sequential = thrust::system::detail::sequential::execution_policy<OneThread>;
  const Iterator middle = partition(static_cast<Sequential&>(policy), first, last, rest...);
  thrust_glue::reverse_part(first, middle);
  thrust_glue::reverse_part(middle, last);
  return middle;
}

/// An output that is no raw pointer may not be readable, and keeps its order.
template <typename Input, typename Kept, typename Other, typename Predicate>
auto partition_copy(OneThread& policy, Input first, Input last, Kept kept, Other others,
                    Predicate keeps) {
  const auto ends = stable_partition_copy(policy, first, last, kept, others, keeps);
  if constexpr (std::is_pointer_v<Kept>) {
    thrust_glue::reverse_part(kept, ends.first);
  }
  if constexpr (std::is_pointer_v<Other>) {
    thrust_glue::reverse_part(others, ends.second);
  }
  return ends;
}

}  // namespace pitfalls_sim::thrust_glue

THRUST_NAMESPACE_BEGIN
namespace system::detail::sequential {

namespace glue = pitfalls_sim::thrust_glue;

template <typename Policy, typename Keys, typename Comparator>
glue::IfSortedHere<Policy, Keys> stable_sort(Policy& /*policy*/, Keys first, Keys last,
                                             Comparator comes_first) {
  glue::sort_keys<true>(first, last, comes_first);
}

template <typename Policy, typename Keys, typename Values, typename Comparator>
glue::IfSortedHere<Policy, Keys> stable_sort_by_key(Policy& /*policy*/, Keys first, Keys last,
                                                    Values values, Comparator comes_first) {
  glue::sort_rows<true>(first, last, values, comes_first);
}

}  // namespace system::detail::sequential
THRUST_NAMESPACE_END

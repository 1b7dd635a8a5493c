/// @file
/// Inputs from the whole range of a type, and of extreme shapes.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>

#include "check/inputs.hpp"

namespace check {

/// The ends of a range with their neighbours, and those of these that lie within it: -1, 0, 1, the
/// first whole numbers that 8, 16 and 32 bits, a float and a double cannot hold, and for a real
/// type the numbers nearest to 0. They are in order, each once, and none is infinite or NaN.
template <typename T>
std::vector<T> extreme_values(T lowest = std::numeric_limits<T>::lowest(),
                              T highest = std::numeric_limits<T>::max()) {
  std::vector<T> values = {lowest, highest};
  const auto offer = [&](long double value) {
    if (lowest <= value && value <= highest) {
      values.push_back(static_cast<T>(value));
    }
  };
  offer(0);
  for (const long double sign : {-1.0L, 1.0L}) {
    for (const long double size : {1.0L, 0x1p8L, 0x1p16L, 0x1p24L + 1, 0x1p32L, 0x1p53L + 1}) {
      offer(sign * size);
    }
    offer(sign * (std::is_integral_v<T> ? 0 : std::numeric_limits<T>::min()));
  }
  if constexpr (std::is_integral_v<T>) {
    offer(lowest + 1.0L);
    offer(highest - 1.0L);
  } else {
    offer(std::nextafter(lowest, highest));
    offer(std::nextafter(highest, lowest));
  }
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

namespace detail {

/// Evenly spread over the range.
template <typename T>
T value_between(T lowest, T highest) {
  if constexpr (std::is_integral_v<T>) {
    const auto first = static_cast<std::uint64_t>(lowest);  // NOLINT(bugprone-signed-char-misuse)
    return static_cast<T>(first + random_up_to(static_cast<std::uint64_t>(highest) - first));
  } else {
    // The distance between the ends may be too large for T.
    const double share = random_real(0, 1);
    return std::clamp(static_cast<T>(lowest * (1 - share) + highest * share), lowest, highest);
  }
}

/// The value, some random powers of two nearer to 0.
template <typename T>
T scaled_down(T value) {
  if constexpr (std::is_integral_v<T>) {
    return value / static_cast<T>(T{1} << random_up_to(std::numeric_limits<T>::digits - 1));
  } else {
    const int powers = std::max(std::ilogb(value), 0) + 10;
    return std::ldexp(value, -static_cast<int>(random_up_to(powers)));
  }
}

}  // namespace detail

/// `count` values of every magnitude from `lowest` to `highest`. One in eight is among the range's
/// extreme_values(), and one in eight repeats an earlier value, half the time its neighbour.
template <typename T>
std::vector<T> any_values(std::size_t count, T lowest = std::numeric_limits<T>::lowest(),
                          T highest = std::numeric_limits<T>::max()) {
  const std::vector<T> extremes = extreme_values(lowest, highest);
  std::vector<T> values(count);
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint64_t choice = random_up_to(15);
    if (choice < 2) {
      values[i] = extremes[random_up_to(extremes.size() - 1)];
    } else if (choice < 4 && i > 0) {
      values[i] = values[choice == 2 ? i - 1 : random_up_to(i - 1)];
    } else {
      const T value = detail::value_between(lowest, highest);
      const T smaller = choice < 10 ? value : detail::scaled_down(value);
      values[i] = lowest <= smaller && smaller <= highest ? smaller : value;
    }
  }
  return values;
}

/// `size` elements that repeat `pattern`, which is not empty: far quicker than as many random ones.
/// Give the pattern a prime length, such as 1009, so that it falls in step with no block or row.
template <typename T>
std::vector<T> patterned(std::size_t size, const std::vector<T>& pattern) {
  std::vector<T> elements;
  elements.reserve(size);
  while (elements.size() < size && !pattern.empty()) {
    const auto more = static_cast<std::ptrdiff_t>(std::min(pattern.size(), size - elements.size()));
    elements.insert(elements.end(), pattern.begin(), pattern.begin() + more);
  }
  return elements;
}

/// The size of a table or an image.
struct Shape {
  std::size_t rows;
  std::size_t columns;
};

/// Small and odd, one row, one column, and wider and taller than a grid may be in y.
inline constexpr std::array<Shape, 8> extreme_shapes = {
    {{1, 1}, {3, 5}, {33, 31}, {17, 259}, {1, 4099}, {4099, 1}, {2, 66'001}, {66'001, 2}}};

}  // namespace check

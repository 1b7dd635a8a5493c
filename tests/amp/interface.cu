// Coordinates, rank 2, sections, arrays, copies and errors.
#include <array>
#include <iterator>
#include <numeric>
#include <pitfalls/amp.hpp>
#include <sstream>
#include <type_traits>

#include "support.hpp"

namespace amp_test {

using concurrency::array;
using concurrency::runtime_exception;

template <typename View, typename = void>
constexpr bool can_discard = false;
template <typename View>
constexpr bool can_discard<View, decltype(std::declval<View>().discard_data())> = true;

static_assert(can_discard<const array_view<int>> && !can_discard<array_view<const int>>);
static_assert(std::is_convertible_v<array_view<int>, array_view<const int>>);
static_assert(!std::is_constructible_v<array_view<int>, array_view<const int>&>);
static_assert(!std::is_constructible_v<array_view<int>, const Ints&>);
static_assert(!std::is_constructible_v<array_view<int>, const array<int>&>);
static_assert(!std::is_default_constructible_v<array_view<int>>);
static_assert(!std::is_convertible_v<int, Index1> && !std::is_convertible_v<int, Extent1>);
static_assert(std::is_same_v<decltype(std::declval<const array_view<int>>()[0]), int&>);
static_assert(std::is_same_v<decltype(std::declval<array_view<const int>>()[0]), const int&>);

Ints counting(int count) {
  Ints values(count);
  std::iota(values.begin(), values.end(), 0);
  return values;
}

TEST_CASE("indices and extents do arithmetic in each dimension") {
  Index2 point(6, 9);
  CHECK(point + Index2(1, 2) == Index2(7, 11));
  CHECK(point - Index2(1, 2) == Index2(5, 7));
  CHECK(2 * point / 3 == Index2(4, 6));
  CHECK(10 - point % 4 == Index2(8, 9));
  CHECK(point != Index2(6, 8));
  CHECK(point++ == Index2(6, 9));
  CHECK(--point == Index2(6, 9));
  CHECK(Extent2(7, 11) - point == Extent2(1, 2));
  CHECK(Index1()[0] == 0);
}

TEST_CASE("an extent knows its points") {
  const Extent2 size(2, 3);
  CHECK(size.size() == 6);
  CHECK(size.contains(Index2(1, 2)));
  CHECK_FALSE(size.contains(Index2(2, 1)));
  CHECK_FALSE(size.contains(Index2(0, -1)));
}

TEST_CASE("a view wraps pointers, arrays and containers") {
  int plain[4] = {1, 2, 3, 4};
  const std::array<int, 4> constant{1, 2, 3, 4};
  CHECK(array_view<int>(plain).get_extent() == Extent1(4));
  CHECK(array_view<int>(2, plain + 1)[1] == 3);
  CHECK(array_view<int, 2>(2, 2, plain)(1, 0) == 3);
  CHECK(seen_by_kernel(array_view<const int>(3, constant)) == Ints{1, 2, 3});
  CHECK(array_view<const int, 2>(Extent2(2, 2), constant)[1][1] == 4);
  Ints none;
  CHECK(array_view<int>(none).extent.size() == 0);
}

void write_coordinates(const array_view<int, 2>& grid) {
  parallel_for_each(grid.extent,
                    [=] __host__ __device__(Index2 i) { grid[i[0]][i[1]] += 10 * i[0] + i[1]; });
}

TEST_CASE("a rank 2 launch visits each point once, and the view is row-major") {
  Ints data(6);
  write_coordinates(array_view<int, 2>(2, 3, data));
  CHECK(data == Ints{0, 1, 2, 10, 11, 12});
}

TEST_CASE("a launch covers more than one block") {
  Ints data = counting(100'003);
  add_on_device(array_view<int>(data), 1);
  Ints expected = counting(100'004);
  expected.erase(expected.begin());
  CHECK((data == expected));
}

TEST_CASE("every form of section shows the right elements") {
  Ints data = counting(12);
  const array_view<int, 2> grid(3, 4, data);
  CHECK(seen_by_kernel(grid.section(1, 1, 2, 2)) == Ints{5, 6, 9, 10});
  CHECK(seen_by_kernel(grid.section(Index2(1, 3))) == Ints{7, 11});
  CHECK(seen_by_kernel(grid.section(Extent2(2, 1))) == Ints{0, 4});
  CHECK(seen_by_kernel(grid.section(Index2(1, 1)).section(1, 1, 1, 2)) == Ints{10, 11});
  CHECK(seen_by_kernel(grid[2].section(1, 2)) == Ints{9, 10});
  CHECK(grid.section(1, 1, 2, 2)(1)(0) == 9);
}

TEST_CASE("a rank 2 section moves its own elements and not the gaps") {
  Ints data(9);
  const array_view<int, 2> grid(3, 3, data);
  Log log;
  add_on_device(grid.section(0, 1, 3, 1), 5);
  CHECK(log.take() == "upload 12: both, capture: device, kernel");
  grid.section(0, 0, 3, 1)(1, 0) = 7;
  grid.synchronize();
  CHECK(data == Ints{0, 5, 0, 7, 5, 0, 0, 5, 0});
}

void write_through_aliases(const array_view<int>& whole, const array_view<int>& tail) {
  parallel_for_each(Extent1(1), [=] __host__ __device__(Index1) {
    tail[0] = 7;
    const array_view<const int> middle = whole.section(1, 1);
    whole.data()[0] = middle[0] + 1;
  });
}

TEST_CASE("sections alias their parent inside a kernel") {
  Ints data(3);
  const array_view<int> whole(data);
  write_through_aliases(whole, whole.section(Index1(1)));
  whole.synchronize();
  CHECK(data == Ints{8, 7, 0});
}

struct Particle {
  double mass;
  char tag;
};

struct DoubleMass {
  array_view<Particle> particles;
  array_view<Particle> same_again;
  __host__ __device__ void operator()(Index1 i) const { particles[i].mass += same_again[i].mass; }
};

TEST_CASE("a functor is a kernel, can run twice, and captures a repeated view once") {
  std::vector<Particle> particles{{1.5, 'a'}, {2.5, 'b'}};
  const array_view<Particle> view(particles);
  const DoubleMass kernel{view, view};
  parallel_for_each(view.extent, kernel);
  Log log;
  parallel_for_each(view.extent, kernel);
  CHECK(log.take() == "capture: device, kernel");
  CHECK(view[1].mass == 10.0);
  CHECK(view[1].tag == 'b');
}

TEST_CASE("an array copies deeply") {
  const Ints values = counting(4);
  array<int, 2> original(2, 2, values.begin(), values.end());
  array<int, 2> copied = original;
  array<int, 2> assigned(1, 1);
  assigned = original;
  add_on_device(array_view<int, 2>(original), 10);
  copied(0, 1) = 7;
  CHECK(Ints(original) == Ints{10, 11, 12, 13});
  CHECK(Ints(copied) == Ints{0, 7, 2, 3});
  CHECK(Ints(assigned) == values);
  CHECK(assigned.get_extent() == Extent2(2, 2));
  CHECK(std::as_const(original)[Index2(1, 0)] == 12);
  CHECK(original[1][1] == 13);
  CHECK(Ints(array<int, 2>(original.section(0, 1, 2, 1))) == Ints{11, 13});
}

TEST_CASE("explicit copies to and from an array cost one transfer each") {
  Log log;
  Ints values = counting(3);
  array<int> first(3, values.data());
  CHECK(log.take() == "view made: neither, upload 12: device, copy: device");
  add_on_device(array_view<int>(first), 1);
  array<int> second(3);
  log.take();
  copy(first, second);
  CHECK(log.take() == "copy: device");
  copy(second, values.begin());
  CHECK(log.take() == "download 12: device, copy: device");
  CHECK(values == Ints{1, 2, 3});
}

TEST_CASE("copy goes between views and arrays of any layout") {
  Ints data = counting(9);
  const array_view<int, 2> grid(3, 3, data);
  add_on_device(grid[1], 10);
  array<int, 2> corner(2, 2);
  copy(grid.section(1, 1, 2, 2), corner);
  CHECK(Ints(corner) == Ints{14, 15, 7, 8});
  copy(corner, grid.section(0, 0, 2, 2));
  Ints out;
  copy(array_view<const int, 2>(grid), std::back_inserter(out));
  CHECK(out == Ints{14, 15, 2, 7, 8, 15, 6, 7, 8});
}

TEST_CASE("a copy between overlapping sections reads before it writes") {
  Ints data = counting(4);
  const array_view<int> view(data);
  view.section(0, 3).copy_to(view.section(1, 3));
  CHECK(seen_by_kernel(view) == Ints{0, 0, 1, 2});
}

TEST_CASE("a copy from iterators reads no more than it needs, and keeps the rest") {
  std::istringstream text("1 2 3 4");
  array<int> numbers(3, std::istream_iterator<int>(text));
  CHECK(*std::istream_iterator<int>(text) == 4);
  const Ints one{9};
  copy(one.begin(), one.end(), numbers);
  CHECK(Ints(numbers) == Ints{9, 2, 3});
}

TEST_CASE("a bad source or extent throws") {
  Ints data(5);
  int* const null = nullptr;
  CHECK_THROWS_AS(array_view<int>(6, data), runtime_exception);
  CHECK_THROWS_AS((array_view<int, 2>(2, 3, data)), runtime_exception);
  CHECK_THROWS_AS((array_view<int, 2>(65536, 65536, data)), runtime_exception);
  CHECK_THROWS_AS(array_view<int>(-1, data), runtime_exception);
  CHECK_THROWS_AS(array_view<int>(1, null), runtime_exception);
  CHECK_THROWS_AS((array<int, 2>(-1, -1)), runtime_exception);
}

TEST_CASE("an empty or outlying section throws") {
  const array_view<int, 2> grid(2, 3);
  CHECK_THROWS_AS(grid.section(0, 0, 1, 0), runtime_exception);
  CHECK_THROWS_AS(grid.section(Index2(2, 0)), runtime_exception);
  CHECK_THROWS_AS(grid.section(0, 1, 1, 3), runtime_exception);
  CHECK_THROWS_AS(grid.section(-1, 0, 1, 1), runtime_exception);
  CHECK_THROWS_AS(grid[0].section(2, 2), runtime_exception);
}

TEST_CASE("a copy of the wrong size throws") {
  array<int, 2> wide(2, 3);
  const array_view<int, 2> tall(3, 2);
  const Ints seven(7);
  CHECK_THROWS_AS(copy(wide, tall), runtime_exception);
  CHECK_THROWS_AS(copy(tall, wide), runtime_exception);
  CHECK_THROWS_AS(copy(seven.begin(), seven.end(), tall), runtime_exception);
}

struct DoNothing {
  array_view<int> view;
  __host__ __device__ void operator()(Index2 /*point*/) const {}
};

TEST_CASE("a launch over no points throws before it captures anything") {
  static_assert(std::is_base_of_v<runtime_exception, concurrency::invalid_compute_domain>);
  const DoNothing kernel{array_view<int>(1)};
  Log log;
  for (const Extent2 domain : {Extent2(0, 1), Extent2(1, 0), Extent2(-1, -1)}) {
    CHECK_THROWS_AS(parallel_for_each(domain, kernel), concurrency::invalid_compute_domain);
  }
  CHECK(log.take() == "");
}

// nvcc rejects this at compile time.
#ifndef __CUDACC__
TEST_CASE("a kernel that holds an array by value throws") {
  Ints data(100);
  const array_view<int> view(data);
  const array<int> numbers(1);
  CHECK_THROWS_WITH_AS(
      parallel_for_each(view.extent, [=](Index1 i) { view[i] = numbers.extent[0]; }),
      doctest::Contains("captured an array"), runtime_exception);
  add_on_device(view, 2);
  CHECK(view[0] == 2);
}
#endif

}  // namespace amp_test

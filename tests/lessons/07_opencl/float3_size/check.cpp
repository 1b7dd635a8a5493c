#include <limits>

#include "check/check.hpp"
#include "check/opencl/expect.hpp"
#include "check/opencl/fences.hpp"
#include "check/opencl/strict.hpp"

#include "float3_size.hpp"

inline std::string show(const Point& point) {
  return fmt::format("({}, {}, {})", point.x, point.y, point.z);
}

namespace {

std::vector<Point> random_points(std::size_t count) {
  return check::generate(count, [] {
    const std::vector<float> xyz = check::random_reals(3, -100, 100);
    return Point{xyz[0], xyz[1], xyz[2]};
  });
}

std::vector<float> x_on_host(const std::vector<Point>& points) {
  std::vector<float> keys(points.size());
  std::transform(points.begin(), points.end(), keys.begin(),
                 [](const Point& point) { return point.x; });
  return keys;
}

void expect_keys(const std::vector<Point>& points) {
  const check::opencl::PoisonedBuffers poisoned;
  const check::opencl::StrictKernels strict;
  std::vector<float> keys;
  const auto journal = check::opencl::expect_results_awaited([&] { keys = x_coordinates(points); });
  const bool has_two = points.size() > 1 && keys.size() > 1;
  check::expect_equal(
      x_on_host(points), keys,
      {check::input("point", points),
       check::cause_if(has_two && keys[1] == points[1].y,
                       "the kernel steps 16 bytes from point to point, and they lie 12 apart"),
       check::cause_if(has_two && keys[1] == points[0].y,
                       "the kernel steps one float from point to point, and they lie three apart"),
       check::cause_if(check::has_poison(keys), "some keys come from memory that nothing wrote")});
  check::opencl::expect_work_item_each(journal, points.size());
}

}  // namespace

TEST_CASE("the example") {
  expect_keys({{1, 2, 3}, {4, 5, 6}, {7, 8, 9}});
}

// Few sizes, as PoCL compiles a kernel anew for each shape of work-group.
TEST_CASE("random points") {
  for (const std::size_t size : {0, 1, 4099}) {
    expect_keys(random_points(size));
  }
}

TEST_CASE("huge, tiny and equal coordinates") {
  constexpr float most = std::numeric_limits<float>::max();
  constexpr float least = std::numeric_limits<float>::min();
  expect_keys({{0, 0, 0}, {most, -most, most}, {-most, least, 1}});
  expect_keys({{least, most, most}, {-1, -1, -1}, {-1, -1, -1}});
}

// 96 points end right at the fence, and 4099 fill no work-group size but 1.
TEST_CASE("the kernel stays inside its buffers") {
  for (const std::size_t size : {96, 4099}) {
    check::opencl::expect_inside_buffers([&] { expect_keys(random_points(size)); });
  }
}

TEST_CASE("the work runs on the device") {
  const std::vector<Point> points = random_points(4099);
  check::opencl::expect_results_from_kernels(x_on_host(points),
                                             [&] { return x_coordinates(points); });
}

TEST_CASE("very many points") {
  check::past_the_caps(
      64, [](std::size_t size) { expect_keys(check::patterned(size, random_points(1009))); });
}

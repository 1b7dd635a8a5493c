#include <climits>

#include "check/check.hpp"
#include "check/opencl/expect.hpp"
#include "check/opencl/fences.hpp"
#include "check/opencl/strict.hpp"

#include "local_barrier.hpp"

namespace {

// Local memory keeps what earlier work-groups left in it, so no two rows may be alike.
std::vector<int> random_image(std::size_t rows, std::size_t width) {
  return check::random_integers(rows * width, INT_MIN, INT_MAX);
}

std::vector<int> mirror_on_host(std::vector<int> pixels, std::size_t width) {
  for (std::size_t start = 0; start < pixels.size(); start += width) {
    std::reverse(&pixels[start], &pixels[start] + width);
  }
  return pixels;
}

void expect_mirrored(const std::vector<int>& pixels, std::size_t width) {
  const check::opencl::PoisonedBuffers poisoned;
  const check::opencl::StrictKernels strict;
  std::vector<int> mirrored;
  const auto journal =
      check::opencl::expect_results_awaited([&] { mirrored = mirror(pixels, width); });
  check::expect_equal(
      mirror_on_host(pixels, width), mirrored,
      {check::input("pixel", pixels), check::input("width", width),
       check::cause_if(mirrored == pixels, "the rows were copied, and not reversed"),
       check::cause_if(!mirrored.empty() && check::is_poison(mirrored.back()),
                       "no work-item wrote the last pixel"),
       check::cause("a work-item read local memory before another had written it, or before that "
                    "write was sure to be seen")});
  check::opencl::expect_work_item_each(journal, pixels.size());
  // A CPU has memory to spare behind a local array, so an overrun leaves the values right.
  for (const check::opencl::Step& step : journal.steps) {
    check::expect(step.local_bytes % sizeof(int) == 0,
                  "The kernel got " + check::counted(step.local_bytes, "byte") +
                      " of local memory, which is no whole number of pixels.",
                  {check::cause("cl::Local takes a size in bytes")});
  }
}

}  // namespace

// A GPU runs a row of 4 in step and gets it right. It takes many wide rows to show the race there.
TEST_CASE("the example, and many wide rows") {
  expect_mirrored({1, 2, 3, 4}, 4);
  for (int round = 0; round < (check::on_gpu() ? 4 : 1); ++round) {
    expect_mirrored(random_image(check::large_size(check::on_gpu() ? 4096 : 128), 256), 256);
  }
}

// Few widths, as PoCL compiles a kernel anew for each.
TEST_CASE("odd widths, and no rows") {
  expect_mirrored({}, 4);
  for (const std::size_t width : {1, 97}) {
    expect_mirrored(random_image(check::random_integer(2, 200), width), width);
  }
}

TEST_CASE("zeros, extremes and equal pixels") {
  expect_mirrored({0, -1, INT_MAX, INT_MIN, 5, 0, 0, 0, 7, 7, 7, 7, INT_MIN, INT_MAX, -1, 0}, 4);
  expect_mirrored(random_image(1, 256), 256);
}

TEST_CASE("the kernel stays inside its buffers") {
  for (const std::size_t width : {97, 256}) {
    check::opencl::expect_inside_buffers([&] { expect_mirrored(random_image(3, width), width); });
  }
}

TEST_CASE("the work runs on the device") {
  const std::vector<int> pixels = random_image(64, 256);
  check::opencl::expect_results_from_kernels(mirror_on_host(pixels, 256),
                                             [&] { return mirror(pixels, 256); });
}

// Narrow rows make the most work-groups.
TEST_CASE("very many rows") {
  check::past_the_caps(32, [](std::size_t size) {
    expect_mirrored(check::patterned(size / 4 * 4, random_image(1009, 4)), 4);
  });
}

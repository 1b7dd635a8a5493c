#include "check/check.hpp"

#include "missing_barrier.hpp"

namespace {

// Fresh values each time, as shared memory may still hold the right ones from the last launch.
std::vector<int> random_picture(std::size_t rows, int width) {
  return check::random_integers(rows * width, 1, 0xFFFFFF);
}

void expect_mirrored(std::size_t rows, int width) {
  const std::vector<int> pixels = random_picture(rows, width);
  std::vector<int> expected = pixels;
  for (auto row = expected.begin(); row != expected.end(); row += width) {
    std::reverse(row, row + width);
  }
  const check::DeviceArray<int> picture(pixels);
  mirror(picture.data(), static_cast<int>(rows), width);
  const std::vector<int> actual = picture.read();
  check::expect_equal(
      expected, actual,
      {check::input("rows", rows), check::input("width", width), check::input("pixel", pixels),
       check::cause_if(actual == pixels, "no pixel was moved, or each was moved twice"),
       check::cause("a thread read a cell without waiting for the thread that writes it")});
}

}  // namespace

// A block of 32 warps, a thousand times over: a GPU's warps never all keep in step. The simulator
// needs no such luck.
TEST_CASE("wide pictures") {
  for (int round = 0; round < 3; ++round) {
    expect_mirrored(check::large_size(check::on_simulator() ? 8000 : 1'000'000) / max_width,
                    max_width);
  }
}

TEST_CASE("pictures of many widths") {
  for (const int width : {1, 2, 7, 32, 33, 64, 257, 1023}) {
    expect_mirrored(check::under_sanitizer() || check::on_simulator() ? 2 : 300, width);
  }
}

TEST_CASE("pictures of many heights") {
  for (const std::size_t rows : {0, 1, 2, 7}) {
    expect_mirrored(rows, static_cast<int>(check::random_integer(2, max_width)));
  }
  expect_mirrored(check::under_sanitizer() ? 33 : 70'000, 3);
}

TEST_CASE("the work runs on the GPU") {
  const std::size_t rows = check::large_size(300'000) / max_width;
  const check::DeviceArray<int> picture(random_picture(rows, max_width));
  check::expect_work_on_gpu([&] { mirror(picture.data(), static_cast<int>(rows), max_width); });
}

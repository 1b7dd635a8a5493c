#include "check/check.hpp"

#include <climits>

#include "check/runtime/gate.hpp"
#include "check/runtime/status.hpp"
#include "rows_and_columns.hpp"

namespace {

constexpr std::size_t longest_side = 30'000;

void expect_corrected(const std::vector<int>& pixels, const std::vector<int>& offsets, int rows) {
  const auto columns = static_cast<int>(offsets.size());
  std::vector<int> expected = check::patterned(pixels.size(), offsets);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    expected[i] += pixels[i];
  }
  const check::DeviceArray<int> picture(pixels);
  const check::DeviceArray<int> device_offsets(offsets);
  correct_columns(picture.data(), device_offsets.data(), rows, columns);
  const std::vector<int> actual = picture.read();
  const bool corner_missed =
      !actual.empty() && offsets.back() != 0 && actual.back() == pixels.back();
  check::expect_equal(
      expected, actual,
      {check::input("rows", rows), check::input("columns", columns), check::input("pixel", pixels),
       check::cause_if(corner_missed && columns > rows, "no thread reached the last columns"),
       check::cause_if(corner_missed, "no thread reached the last rows")});
  check::expect(device_offsets.read() == offsets, "The code changed the offsets.");
}

void expect_random_picture(std::size_t rows, std::size_t columns) {
  const std::vector<int> pixels = check::random_integers(rows * columns, 0, 255);
  expect_corrected(pixels, check::random_integers(columns, 1, 99), static_cast<int>(rows));
}

}  // namespace

TEST_CASE("the example") {
  expect_corrected(std::vector<int>(160, 0), std::vector<int>(40, 1), 4);
}

TEST_CASE("tall pictures") {
  for (const std::size_t rows : check::edge_sizes) {
    expect_random_picture(rows, 3);
  }
  expect_random_picture(longest_side, 1);
}

TEST_CASE("wide pictures") {
  for (const std::size_t columns : check::edge_sizes) {
    expect_random_picture(3, columns);
  }
  expect_random_picture(1, longest_side);
}

TEST_CASE("square and large pictures") {
  for (const std::size_t side : {0, 1, 16, 17, 64}) {
    expect_random_picture(side, side);
  }
  expect_random_picture(check::large_size(70'000) / 301, 301);
}

TEST_CASE("pixels and offsets of any value") {
  constexpr std::size_t rows = 19;
  constexpr std::size_t columns = 131;
  expect_corrected(check::any_values(rows * columns, 0, INT_MAX),
                   check::any_values(columns, INT_MIN, 0), rows);
  expect_corrected(check::any_values(rows * columns, INT_MIN, 0),
                   check::any_values(columns, 0, INT_MAX), rows);
}

TEST_CASE("the work takes its turn on the default stream") {
  if (check::under_sanitizer()) {
    return;
  }
  const std::vector<int> offsets = check::random_integers(40, 1, 99);
  const check::DeviceArray<int> device_offsets(offsets);
  const check::DeviceArray<int> pixels(std::vector<int>(160, 1));
  correct_columns(pixels.data(), device_offsets.data(), 4, 40);  // a first launch may wait
  check::Gate gate(nullptr, check::gate_delay(std::chrono::milliseconds(100)));
  gate.close();
  check::require_success(cudaMemsetAsync(pixels.data(), 0, pixels.size() * sizeof(int)));
  correct_columns(pixels.data(), device_offsets.data(), 4, 40);
  check::expect_equal(
      check::patterned(pixels.size(), offsets), pixels.read(),
      {check::cause("the work overtook a memset that was ahead of it on the default stream")});
}

TEST_CASE("the work runs on the GPU") {
  const std::size_t rows = check::large_size(50'000) / 400;
  const check::DeviceArray<int> pixels(std::vector<int>(rows * 400, 0));
  const check::DeviceArray<int> offsets(std::vector<int>(400, 1));
  check::expect_work_on_gpu(
      [&] { correct_columns(pixels.data(), offsets.data(), static_cast<int>(rows), 400); });
}

TEST_CASE("millions of pixels") {
  check::past_the_caps(4 * sizeof(int), [](std::size_t size) {
    constexpr std::size_t columns = 4099;
    const std::size_t rows = size / columns + 1;
    expect_corrected(check::patterned(rows * columns, check::random_integers(1009, 0, 255)),
                     check::random_integers(columns, 1, 99), static_cast<int>(rows));
  });
}

#include "check/check.hpp"

#include "index_overflow.hpp"

#include <limits>

static std::string show(const Pixel& pixel) {
  return fmt::format("row {}, column {}", pixel.row, pixel.column);
}

namespace {

constexpr std::uint32_t largest = std::numeric_limits<std::uint32_t>::max();

std::uint32_t random_number(std::uint32_t lowest, std::uint32_t highest) {
  return static_cast<std::uint32_t>(check::random_integer(lowest, highest));
}

std::vector<Pixel> random_pixels(std::size_t count, std::uint32_t width) {
  const auto rows = check::any_values<std::uint32_t>(count);
  const auto columns = check::any_values<std::uint32_t>(count, 0, width - 1);
  std::vector<Pixel> pixels(count);
  for (std::size_t i = 0; i < count; ++i) {
    pixels[i] = {rows[i], columns[i]};
  }
  return pixels;
}

void expect_offsets(const std::vector<Pixel>& pixels, std::uint32_t width) {
  std::vector<std::uint64_t> expected;
  expected.reserve(pixels.size());
  for (const Pixel& pixel : pixels) {
    expected.push_back(std::uint64_t{pixel.row} * width + pixel.column);
  }

  const std::vector<std::uint64_t> actual = pixel_offsets(pixels, width);

  const auto throughout = [&](auto holds) {
    return actual != expected &&
           std::equal(expected.begin(), expected.end(), actual.begin(), actual.end(), holds);
  };
  const bool wrapped = throughout([](std::uint64_t right, std::uint64_t seen) {
    return static_cast<std::uint32_t>(right) == static_cast<std::uint32_t>(seen);
  });
  const bool rounded = throughout([](std::uint64_t right, std::uint64_t seen) {
    return check::is_near(static_cast<double>(right), static_cast<double>(seen), 1e-6);
  });
  check::expect_equal(
      expected, actual,
      {check::input("width", width), check::input("pixel", pixels),
       check::cause_if(wrapped,
                       "the offset is off by a multiple of 2^32, so it was computed in 32 bits"),
       check::cause_if(rounded, "the offset was rounded, as floating-point numbers are")});
}

}  // namespace

TEST_CASE("the example") {
  expect_offsets({{1, 0}, {65'535, 0}, {65'536, 0}}, 65'536);
}

TEST_CASE("the column takes the offset past 32 bits") {
  expect_offsets({{65'537, 0}, {65'537, 1}}, 65'535);
}

TEST_CASE("the largest image") {
  expect_offsets({{0, 0}, {largest, 0}, {largest, largest - 1}}, largest);
}

TEST_CASE("random pixels in lists of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    const std::uint32_t width = random_number(1, largest);
    expect_offsets(random_pixels(size, width), width);
  }
}

TEST_CASE("images of any width") {
  for (const std::uint32_t width : check::extreme_values<std::uint32_t>(1, largest)) {
    expect_offsets(random_pixels(200, width), width);
  }
}

TEST_CASE("the work runs on the GPU") {
  const std::vector<Pixel> pixels = random_pixels(check::large_size(20'000), 100'003);
  check::expect_work_on_gpu([&] { expect_offsets(pixels, 100'003); });
}

TEST_CASE("a million pixels or more") {
  check::past_the_caps(5 * sizeof(Pixel), [](std::size_t size) {
    expect_offsets(check::patterned(size, random_pixels(1009, 100'003)), 100'003);
  });
}

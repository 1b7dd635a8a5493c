#include "check/check.hpp"

#include "partial_warp.hpp"

namespace {

constexpr int warp_size = 32;

// The sum of `length` values from the start of each row, as far as the table goes.
std::vector<int> sums_of(const std::vector<int>& table, int width, int length) {
  std::vector<int> sums;
  for (auto row = table.begin(); row != table.end(); row += width) {
    sums.push_back(
        std::accumulate(row, row + std::min<std::ptrdiff_t>(length, table.end() - row), 0));
  }
  return sums;
}

void expect_sums(const std::vector<int>& table, int width) {
  const std::vector<int> expected = sums_of(table, width, width);
  const check::DeviceArray<int> on_device(table);
  const check::DeviceArray<int> sums(expected.size());
  sum_rows(on_device.data(), static_cast<int>(sums.size()), width, sums.data());
  const std::vector<int> actual = sums.read();

  const int whole_warps = width - width % warp_size;
  const bool read_on =
      actual.size() > 1 && actual.front() == sums_of(table, width, whole_warps + warp_size).front();
  check::expect_equal(
      expected, actual,
      {check::input("width", width), check::input("table", table),
       check::cause_if(whole_warps != width && read_on,
                       "the spare threads added values from the next row"),
       check::cause_if(
           whole_warps != width,
           "the width is not a multiple of 32, and the sum of the last warp did not arrive")});
  check::expect(on_device.read() == table, "The code changed the table.");
}

// Fresh values each time, as shared memory may still hold a right sum from the last launch.
void expect_random_sums(std::size_t rows, int width) {
  expect_sums(check::random_integers(rows * width, 1, 100'000), width);
}

}  // namespace

TEST_CASE("the example") {
  for (const int width : {32, 48, 64}) {
    expect_sums(std::vector<int>(width, 1), width);
  }
}

TEST_CASE("tables of many widths") {
  for (const int width : {1, 2, 7, 31, 32, 33, 45, 63, 257, 993, 1023, 1024}) {
    const bool is_slow = check::under_sanitizer() || (check::on_simulator() && width > 64);
    expect_random_sums(is_slow ? 3 : 40, width);
  }
}

TEST_CASE("a last warp of every size") {
  for (int lanes = 1; lanes <= warp_size; ++lanes) {
    expect_random_sums(2, warp_size * static_cast<int>(check::random_integer(0, 31)) + lanes);
  }
}

TEST_CASE("no rows and many rows") {
  expect_random_sums(0, 48);
  expect_random_sums(check::large_size(check::on_simulator() ? 110'000 : 1'000'000) / 100, 100);
}

TEST_CASE("the work runs on the GPU") {
  const std::size_t rows = check::large_size(100'000) / 48;
  const check::DeviceArray<int> table(std::vector<int>(rows * 48, 1));
  const check::DeviceArray<int> sums(rows);
  check::expect_work_on_gpu(
      [&] { sum_rows(table.data(), static_cast<int>(rows), 48, sums.data()); });
}

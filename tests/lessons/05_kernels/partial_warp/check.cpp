#include "check/check.hpp"

#include <climits>

#include "check/runtime/gate.hpp"
#include "check/runtime/status.hpp"
#include "partial_warp.hpp"

namespace {

constexpr int warp_size = 32;

// The sum of `length` values from the start of each row, as far as the table goes.
std::vector<int> sums_of(const std::vector<int>& table, int width, int length) {
  std::vector<int> sums;
  for (auto row = table.begin(); row != table.end(); row += width) {
    const auto end = row + std::min<std::ptrdiff_t>(length, table.end() - row);
    sums.push_back(static_cast<int>(std::accumulate(row, end, std::int64_t{0})));
  }
  return sums;
}

// Once small tables of many widths are right, the last warp is no longer the likely cause.
void expect_sums(const std::vector<int>& table, int width, bool suspect_the_last_warp = true) {
  const std::vector<int> expected = sums_of(table, width, width);
  const check::DeviceArray<int> on_device(table);
  const check::DeviceArray<int> sums(expected.size());
  sum_rows(on_device.data(), static_cast<int>(sums.size()), width, sums.data());
  const std::vector<int> actual = sums.read();

  const int whole_warps = width - width % warp_size;
  const bool is_suspect = suspect_the_last_warp && whole_warps != width;
  const bool read_on = is_suspect && actual.size() > 1 &&
                       actual.front() == sums_of(table, width, whole_warps + warp_size).front();
  check::expect_equal(
      expected, actual,
      {check::input("width", width), check::input("table", table),
       check::cause_if(read_on, "the spare threads added values from the next row"),
       check::cause_if(
           is_suspect,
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
    expect_random_sums(
        2, warp_size * static_cast<int>(check::random_integer(0, check::on_simulator() ? 7 : 31)) +
               lanes);
  }
}

TEST_CASE("no rows and many rows") {
  expect_random_sums(0, 48);
  expect_random_sums(check::large_size(check::on_simulator() ? 20'000 : 1'000'000) / 100, 100);
}

TEST_CASE("values of any size and sign") {
  for (const int width : {1, 2, 48, 1000}) {
    const std::size_t count = std::size_t{width > 48 ? 3U : 40U} * width;
    expect_sums(check::any_values(count, INT_MIN / width, INT_MAX / width), width, false);
  }
  expect_sums(std::vector<int>(96, 0), 48, false);
  expect_sums(std::vector<int>(96, -1), 48, false);
}

TEST_CASE("the work takes its turn on the default stream") {
  if (check::under_sanitizer()) {
    return;
  }
  const check::DeviceArray<int> table(std::vector<int>(48, 1));
  const check::DeviceArray<int> sums(1);
  sum_rows(table.data(), 1, 48, sums.data());  // a first launch may wait for the device
  check::Gate gate(nullptr, check::gate_delay(std::chrono::milliseconds(100)));
  gate.close();
  check::require_success(cudaMemsetAsync(table.data(), 0, sizeof(int)));
  sum_rows(table.data(), 1, 48, sums.data());
  check::expect_equal(
      std::vector<int>{47}, sums.read(),
      {check::cause("the work overtook a memset that was ahead of it on the default stream")});
}

TEST_CASE("the work runs on the GPU") {
  const std::size_t rows = check::large_size(20'000) / 48;
  const check::DeviceArray<int> table(std::vector<int>(rows * 48, 1));
  const check::DeviceArray<int> sums(rows);
  check::expect_work_on_gpu(
      [&] { sum_rows(table.data(), static_cast<int>(rows), 48, sums.data()); });
}

// Narrow, so that even a million values have more rows than a grid may have blocks along y.
// The simulator's time goes by the row, so there are only just enough.
TEST_CASE("millions of values") {
  check::past_the_caps(4 * sizeof(int), [](std::size_t size) {
    constexpr int width = 16;
    expect_sums(check::patterned(size - size % width, check::random_integers(1009, 1, 100'000)),
                width, false);
  });
}

#include "check/check.hpp"

#include "check/runtime/bandwidth.hpp"
#include "uncoalesced.hpp"

namespace {

constexpr const char* scattered = "neighbouring threads use addresses that lie far apart";

std::vector<float> scaled(std::vector<float> table, const std::vector<float>& factors) {
  for (std::size_t i = 0; i < table.size(); ++i) {
    table[i] *= factors[i % factors.size()];
  }
  return table;
}

void expect_scaled(const std::vector<float>& table, unsigned rows,
                   const std::vector<float>& factors) {
  const check::DeviceArray<float> device_table(table);
  const check::DeviceArray<float> device_factors(factors);
  scale_columns(device_table.data(), rows, factors.size(), device_factors.data());
  const std::vector<float> actual = device_table.read();

  std::vector<float> if_stored_by_column = table;
  for (std::size_t i = 0; i < table.size(); ++i) {
    if_stored_by_column[i] *= factors[i / rows];
  }
  check::expect_near(
      scaled(table, factors), actual, 1e-6,
      {check::input("table", table), check::input("rows", rows), check::input("factors", factors),
       check::cause_if(actual == if_stored_by_column,
                       "the table was taken to be stored column after column")});
  check::expect_equal(factors, device_factors.read(),
                      {check::cause("the factors were overwritten")});
}

void expect_random_table_scaled(std::size_t rows, std::size_t columns) {
  expect_scaled(check::random_reals(rows * columns, -100, 100), rows,
                check::random_reals(columns, -4, 4));
}

// Coalesced, a cell costs 3/8 of a sector with its factor. A thread that takes four neighbours in
// turn makes that 5/4, which a GPU's cache forgives. Scattered, it is more than 2.
void expect_few_sectors(const check::Traffic& traffic, std::size_t cells) {
  check::expect_bandwidth_in_reach(
      traffic.sectors <= cells * 3 / 2,
      fmt::format("For {} it loaded and stored {} of 32 bytes. A copy needs {}.",
                  check::counted(cells, "cell"), check::counted(traffic.sectors, "sector"),
                  check::counted(cells / 4, "sector")),
      {check::cause(scattered)});
}

}  // namespace

TEST_CASE("the example") {
  expect_scaled({1, 2, 3, 4, 5, 6}, 2, {1, 10, 100});
}

TEST_CASE("random tables of many shapes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_random_table_scaled(size, 5);
    expect_random_table_scaled(3, size);
  }
}

TEST_CASE("a large table near the speed of a copy") {
  // So tall that a walk down one column leaves nothing in the cache for the next.
  constexpr std::size_t columns = 64;
  constexpr std::size_t pattern_rows = 1009;
  const std::size_t patterns = check::bytes_to_time() / (pattern_rows * columns * sizeof(float));
  if (patterns == 0) {
    return;
  }
  const std::vector<float> pattern = check::random_reals(pattern_rows * columns, -100, 100);
  const std::vector<float> factors = check::random_reals(columns, 0.5, 2);
  const check::DeviceArray<float> device_factors(factors);
  const check::DeviceArray<float> table(patterns * pattern.size());
  check::fill_with_pattern(table.data(), table.size(), pattern);
  const auto scale = [&] {
    scale_columns(table.data(), patterns * pattern_rows, columns, device_factors.data());
  };

  const std::optional<check::Traffic> traffic = check::count_traffic(scale);
  for (const std::size_t part : {std::size_t{0}, patterns / 2, patterns - 1}) {
    check::expect_near(scaled(pattern, factors),
                       check::download(table.data() + part * pattern.size(), pattern.size()), 1e-6,
                       {check::input("counting from row", part * pattern_rows)});
  }
  if (traffic) {
    expect_few_sectors(*traffic, table.size());
    check::expect_enough_threads(*traffic);
  }
  check::expect_bandwidth(scale, 2 * table.size() * sizeof(float), 30, {check::cause(scattered)});
}

TEST_CASE("tables that are longer than a grid may be in y") {
  expect_random_table_scaled(check::large_size(600'000), 2);
  expect_random_table_scaled(2, check::large_size(600'000));
}

#include "check/check.hpp"

#include "check/recording.hpp"
#include "check/runtime/bandwidth.hpp"
#include "check/runtime/earlier_work.hpp"
#include "uncoalesced.hpp"

namespace {

constexpr const char* scattered = "neighbouring threads use addresses that lie far apart";
constexpr const char* one_shape =
    "the way in which the threads share the cells suits only other shapes";

std::vector<float> scaled(std::vector<float> table, const std::vector<float>& factors) {
  for (std::size_t row_start = 0; row_start < table.size(); row_start += factors.size()) {
    for (std::size_t column = 0; column < factors.size(); ++column) {
      table[row_start + column] *= factors[column];
    }
  }
  return table;
}

void expect_scaled(const std::vector<float>& table, unsigned rows,
                   const std::vector<float>& factors) {
  const check::DeviceArray<float> device_table(table);
  const check::DeviceArray<float> device_factors(factors);
  check::queue_earlier_work(device_table, device_factors);
  scale_columns(device_table.data(), rows, factors.size(), device_factors.data());
  const std::vector<float> actual = device_table.read();

  check::expect_equal(factors, device_factors.read(),
                      {check::cause("the factors were overwritten")});
  const std::vector<float> expected = scaled(table, factors);
  if (actual == expected) {
    return;
  }

  std::vector<float> if_stored_by_column = table;
  for (std::size_t i = 0; i < table.size(); ++i) {
    if_stored_by_column[i] *= factors[i / rows];
  }
  check::expect_near(
      expected, actual, 1e-6,
      {check::input("table", table), check::input("rows", rows), check::input("factors", factors),
       check::cause_if(actual == if_stored_by_column,
                       "the table was taken to be stored column after column")});
}

void expect_random_table_scaled(std::size_t rows, std::size_t columns) {
  expect_scaled(check::random_reals(rows * columns, -100, 100), rows,
                check::random_reals(columns, -4, 4));
}

// Coalesced, a cell costs 3/8 of a sector with its factor. A thread that takes four neighbours in
// turn makes that 5/4, which a GPU's cache forgives. Scattered, it is more than 2.
void expect_few_sectors(const check::Traffic& traffic, std::size_t rows, std::size_t columns,
                        const char* cause) {
  const std::size_t cells = rows * columns;
  check::expect_bandwidth_in_reach(
      traffic.sectors <= cells * 3 / 2 + columns,
      fmt::format("For {} of {} it loaded and stored {} of 32 bytes. A copy needs {}.",
                  check::counted(rows, "row"), check::counted(columns, "column"),
                  check::counted(traffic.sectors, "sector"), check::counted(cells / 4, "sector")),
      {check::cause(cause)});
}

std::size_t cells_to_time() {
  return check::bytes_to_time(std::size_t{512} << 10U) / sizeof(float);
}

// Too large to compare whole, so the cells and the factors repeat, and three stretches are read.
void expect_speed_of_a_copy(std::size_t rows, std::size_t columns, const char* cause) {
  const std::vector<float> some_cells = check::random_reals(10'007, -100, 100);
  const std::vector<float> some_factors = check::random_reals(1009, 0.5, 2);
  const check::DeviceArray<float> table(rows * columns, check::aligned);
  const check::DeviceArray<float> factors(columns, check::aligned);
  check::fill_with_pattern(table.data(), table.size(), some_cells);
  check::fill_with_pattern(factors.data(), factors.size(), some_factors);
  const auto scale = [&] { scale_columns(table.data(), rows, columns, factors.data()); };

  const std::optional<check::Traffic> traffic = check::count_traffic(scale);
  const std::size_t stretch = some_cells.size();
  for (const std::size_t first : {std::size_t{0}, table.size() / 2, table.size() - stretch}) {
    std::vector<float> expected;
    for (std::size_t cell = first; cell < first + stretch; ++cell) {
      expected.push_back(some_cells[cell % stretch] *
                         some_factors[cell % columns % some_factors.size()]);
    }
    check::expect_near(expected, check::download(table.data() + first, stretch), 1e-6,
                       {check::input("rows", rows), check::input("columns", columns),
                        check::input("counting from cell", first)});
  }
  if (traffic) {
    expect_few_sectors(*traffic, rows, columns, cause);
    check::expect_enough_threads(*traffic);
  }
  check::expect_bandwidth(
      scale, (2 * table.size() + factors.size()) * sizeof(float), 30,
      {check::input("rows", rows), check::input("columns", columns), check::cause(cause)});
}

}  // namespace

TEST_CASE("the example") {
  expect_scaled({1, 2, 3, 4, 5, 6}, 2, {1, 10, 100});
}

TEST_CASE("zero, tiny and huge values") {
  expect_scaled({5, 1e30F, -1e-30F, 0, -7, 0, 2e-30F, 3e30F}, 2, {0, 1e-20F, 1e35F, -1});
}

TEST_CASE("random tables of many shapes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_random_table_scaled(size, 5);
    expect_random_table_scaled(3, size);
  }
}

TEST_CASE("a large table near the speed of a copy") {
  // So tall that a walk down one column leaves nothing in the cache for the next.
  if (const std::size_t cells = cells_to_time(); cells > 0) {
    expect_speed_of_a_copy(cells / 64 - 1, 64, scattered);
  }
}

TEST_CASE("narrow and wide tables near the speed of a copy") {
  if (const std::size_t cells = cells_to_time(); cells > 0) {
    expect_speed_of_a_copy(cells, 1, one_shape);
    expect_speed_of_a_copy(cells / 3, 3, one_shape);
    // On a GPU half as many cells, to leave room for as many factors.
    expect_speed_of_a_copy(1, check::on_simulator() ? cells : cells / 2, one_shape);
  }
}

// The simulator's counts are enough for this one, which is too small to time.
TEST_CASE("a tall and wide table near the speed of a copy") {
  if (check::on_simulator()) {
    expect_speed_of_a_copy(259, 512, one_shape);
  }
}

TEST_CASE("tables of extreme shapes") {
  for (const check::Shape shape : check::extreme_shapes) {
    expect_random_table_scaled(shape.rows, shape.columns);
  }
}

TEST_CASE("a row that is longer than a grid may be in y") {
  const std::size_t columns = check::large_size(600'000);
  const check::OnlyAddresses quickly;
  expect_scaled(check::patterned(columns, check::random_reals(1009, -100, 100)), 1,
                check::patterned(columns, check::random_reals(1013, -4, 4)));
}

// The rows repeat, so that the host need not hold the whole table.
TEST_CASE("millions of cells") {
  const std::vector<float> factors = {2, -3, 5};
  const std::vector<float> some_rows = check::random_reals(10'007 * factors.size(), -100, 100);
  const std::vector<float> expected = scaled(some_rows, factors);
  check::past_the_caps(24, [&](std::size_t size) {
    const std::size_t stretch = some_rows.size();
    const check::DeviceArray<float> table((size / stretch + 1) * stretch);
    const check::DeviceArray<float> device_factors(factors);
    check::fill_with_pattern(table.data(), table.size(), some_rows);
    const std::size_t rows = table.size() / factors.size();
    scale_columns(table.data(), rows, factors.size(), device_factors.data());

    for (std::size_t first = 0; first < table.size(); first += stretch) {
      const std::vector<float> actual = check::download(table.data() + first, stretch);
      if (actual != expected) {
        check::expect_near(expected, actual, 1e-6,
                           {check::input("rows", rows), check::input("factors", factors),
                            check::input("counting from cell", first)});
      }
    }
  });
}

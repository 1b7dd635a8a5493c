#include "check/check.hpp"

#include "element_copies.hpp"

namespace {

using Kind = check::Event::Kind;

std::vector<int> random_prices(std::size_t count) {
  return check::any_values<int>(count);
}

void expect_holds(const PriceTable& table, const std::vector<int>& prices) {
  check::expect(table.size() == prices.size(),
                fmt::format("After loading {}, the table holds {}.",
                            check::counted(prices.size(), "price"), table.size()));
  if (prices.empty()) {
    return;
  }
  check::expect(check::is_device_memory(table.device_prices(), prices.size() * sizeof(int)),
                "The prices are not in device memory.");
  // A GPU lets even a plain cudaMemcpy return just before its last bytes arrive, so only the
  // simulator can fairly read without waiting.
  check::expect_equal(prices, check::on_simulator()
                                  ? check::download_now(table.device_prices(), prices.size())
                                  : check::download(table.device_prices(), prices.size()));
}

void expect_loads(PriceTable& table, const std::vector<int>& prices) {
  table.load(prices);
  expect_holds(table, prices);
}

void expect_loads_cheaply(PriceTable& table, const std::vector<int>& prices) {
  const auto record = check::record([&] { table.load(prices); });
  expect_holds(table, prices);
  if (!record) {
    return;
  }
  constexpr std::size_t a_few = 8;
  const std::string cost = "Loading " + check::counted(prices.size(), "price") + " took ";
  check::expect(record->count(Kind::upload) <= a_few,
                cost + check::summary(*record, Kind::upload) + "; one would do.",
                {check::cause("each transfer has a fixed cost, however small it is")});
  for (const Kind kind : {Kind::download, Kind::device_copy, Kind::fill, Kind::kernel}) {
    check::expect(record->count(kind) <= a_few,
                  cost + check::summary(*record, kind) + "; it needs none.");
  }
}

}  // namespace

TEST_CASE("tables that grow and shrink") {
  PriceTable table;
  expect_holds(table, {});
  for (const std::size_t size : check::edge_sizes) {
    expect_loads(table, random_prices(size));
  }
  expect_loads(table, {250, 0, 999});
  expect_loads(table, {250, 0, 1});
  expect_loads(table, {});
  expect_loads(table, {0, 0});
}

TEST_CASE("two tables side by side") {
  const std::vector<int> prices = random_prices(33);
  PriceTable first;
  first.load(prices);
  {
    PriceTable second;
    expect_loads(second, random_prices(33));
  }
  expect_holds(first, prices);
}

TEST_CASE("10,000 prices in one upload") {
  PriceTable table;
  expect_loads_cheaply(table, random_prices(check::under_sanitizer() ? 100 : 10'000));
}

TEST_CASE("a larger table, loaded twice") {
  // A small load comes first, as the large ones would take slow code seconds.
  PriceTable table;
  expect_loads_cheaply(table, random_prices(100));
  const std::size_t size = check::large_size(check::on_gpu() ? 100'000 : 20'000);
  expect_loads_cheaply(table, random_prices(size));
  expect_loads_cheaply(table, random_prices(size));
}

TEST_CASE("more prices take no more transfers") {
  const auto prepare = [](std::size_t size) -> std::function<void()> {
    return [prices = check::patterned(size, random_prices(1009))] { PriceTable().load(prices); };
  };
  // The count may grow by one, so chunks of 16 MB show only past 8.4 million prices. The simulator
  // copies that many quickly, but would take most of a second over a kernel.
  const auto record = check::on_simulator() ? check::record(prepare(10'000)) : std::nullopt;
  const bool only_copies = record && record->count(Kind::kernel) == 0;
  const std::size_t on_the_simulator = only_copies ? 8'400'000 : 2'100'000;
  check::expect_flat_cost(
      {Kind::upload, Kind::download, Kind::device_copy, Kind::fill, Kind::kernel}, 10'000,
      check::large_size(check::on_gpu() ? 20'000'000 : on_the_simulator), prepare);
}

TEST_CASE("more prices take no more transfers when a few have changed") {
  const auto prepare = [](std::size_t size) -> std::function<void()> {
    std::vector<int> prices = check::patterned(size, random_prices(1009));
    const auto table = std::make_shared<PriceTable>();
    table->load(prices);
    for (std::size_t i = 0; i < size; i += size / 20) {
      prices[i] = ~prices[i];
    }
    return [table, prices = std::move(prices)] { table->load(prices); };
  };
  check::expect_flat_cost(
      {Kind::upload, Kind::download, Kind::device_copy, Kind::fill, Kind::kernel}, 10'000,
      check::large_size(check::on_gpu() ? 4'000'000 : 600'000), prepare,
      {check::cause("each part of the table that changed is sent by itself")});
}

TEST_CASE("millions of prices") {
  check::past_the_caps(20, [](std::size_t size) {
    PriceTable table;
    expect_loads(table, check::patterned(size, random_prices(1009)));
  });
}

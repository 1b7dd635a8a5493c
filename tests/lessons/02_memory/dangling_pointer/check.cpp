#include "check/check.hpp"

#include <pitfalls/cuda_check.hpp>

#include "check/runtime/earlier_work.hpp"
#include "dangling_pointer.hpp"

namespace {

std::vector<int> random_prices(std::size_t count) {
  return check::any_values<int>(count);
}

// The address is looked up before anything follows it, as freed memory may still hold the prices.
void expect_holds(DevicePrices& list, const std::vector<int>& prices) {
  if (!prices.empty()) {
    check::expect(check::is_device_memory(list.data(), prices.size() * sizeof(int)),
                  "The list is alive, but data() does not lead to live device memory.",
                  {check::input("prices", prices),
                   check::cause_if(list.data() == nullptr, "data() returned a null pointer"),
                   check::cause("the memory has been freed already, or it is host memory")});
    check::expect_equal(prices, check::download(list.data(), prices.size()));
    check::queue_earlier_work(list.data(), prices.size());
  }
  check::expect_equal(prices, list.download(),
                      {check::cause("download() does not read the prices at data()")});
}

void expect_uploaded(const std::vector<int>& prices) {
  std::vector<int> callers = prices;
  const auto list = upload_prices(callers);
  std::fill(callers.begin(), callers.end(), 7);
  check::expect(prices.empty() || list->data() != callers.data(),
                "The list's data() leads to the caller's own vector, not to device memory.");
  expect_holds(*list, prices);
}

void expect_freed(std::size_t count) {
  auto list = upload_prices(std::vector<int>(count, 100));
  const int* address = list->data();
  list.reset();
  cuda_check(cudaDeviceSynchronize());  // for a cudaFreeAsync

  check::expect(
      !check::is_device_memory(address, sizeof(int)),
      "The list is gone, and its device memory is still allocated.",
      {check::input("prices in the list", count),
       check::cause("the list does not own the memory, so it leaks or is kept for later")});
}

}  // namespace

TEST_CASE("the example") {
  expect_uploaded({120, 250, 399});
}

TEST_CASE("two lists live side by side") {
  const std::vector<int> first_prices = random_prices(33);
  const std::vector<int> second_prices = random_prices(33);
  auto first = upload_prices(first_prices);
  const auto second = upload_prices(second_prices);

  check::expect(first->data() != second->data(), "Two lists have the same device address.",
                {check::cause("they share one vector, so each list cannot keep its own prices")});
  expect_holds(*first, first_prices);
  expect_holds(*second, second_prices);
  first.reset();
  expect_holds(*second, second_prices);
}

TEST_CASE("the memory is freed with the list") {
  if (check::under_sanitizer()) {
    return;  // it may hold freed memory back, to catch late uses
  }
  expect_freed(check::large_size(1'000'000));
  // A GPU's driver may keep a small block, or one that lies beside a live one.
  if (check::on_simulator()) {
    const check::SimulatorDecides decides;
    const auto other = upload_prices({85, 140, 610});
    for (const std::size_t count : {1, 3, 33, 257, 1024, 4099, 20'000, 100'000}) {
      expect_freed(count);
    }
  }
}

TEST_CASE("changes on the device are kept") {
  const auto list = upload_prices({120, 250, 399});
  int* address = list->data();
  expect_holds(*list, {120, 250, 399});
  for (const std::vector<int>& changed : {std::vector{99, 0, -1}, random_prices(3)}) {
    check::expect(list->data() == address, "The prices moved, so an earlier data() dangles.");
    check::upload(address, changed);
    check::expect_equal(changed, list->download(),
                        {check::cause("download() does not read the prices at data()")});
    expect_holds(*list, changed);
  }
}

TEST_CASE("many lists live at once") {
  const auto prices =
      check::generate(check::under_sanitizer() ? 20 : 300, [] { return random_prices(7); });
  std::vector<std::unique_ptr<DevicePrices>> lists(prices.size());
  std::transform(prices.begin(), prices.end(), lists.begin(), upload_prices);
  lists.front() = upload_prices(prices.front());
  for (std::size_t i = 0; i < lists.size(); ++i) {
    expect_holds(*lists[i], prices[i]);
  }
}

TEST_CASE("two lists of the same prices are apart") {
  const std::vector<int> prices = {120, 250, 399};
  const auto first = upload_prices(prices);
  const auto second = upload_prices(prices);
  expect_holds(*first, prices);
  check::upload(first->data(), {1, 2, 3});
  expect_holds(*second, prices);
}

TEST_CASE("random lists of many sizes") {
  expect_uploaded(check::extreme_values<int>());
  for (const std::size_t size : check::edge_sizes) {
    expect_uploaded(random_prices(size));
  }
}

TEST_CASE("a very long list") {
  check::past_the_caps(5 * sizeof(int), [](std::size_t size) {
    expect_uploaded(check::patterned(size, random_prices(1009)));
  });
}

#include "check/check.hpp"

#include "masked_scan.hpp"

#include <limits>

namespace {

std::vector<int> reference(std::vector<int> items) {
  int sum = 0;
  for (int& item : items) {
    sum += item;
    item = item == 0 ? 0 : sum;
  }
  return items;
}

// Runs of up to `longest_run` zeros, each after one small item.
std::vector<int> runs_of_zeros(std::size_t count, int longest_run) {
  std::vector<int> items(count, 0);
  for (std::size_t i = 0; i < count; i += 1 + check::random_integer(0, longest_run)) {
    items[i] = static_cast<int>(check::random_integer(1, 9));
  }
  return items;
}

void expect_scanned(const std::vector<int>& items) {
  const check::DeviceArray<int> device_items(items);
  masked_scan(device_items.data(), device_items.size());
  const std::vector<int> actual = device_items.read();
  const std::vector<int> expected = reference(items);

  const std::size_t wrong =
      std::mismatch(actual.begin(), actual.end(), expected.begin()).first - actual.begin();
  const bool lost_a_zero = wrong > 0 && wrong < items.size() && items[wrong] == 0;
  check::expect_equal(
      expected, actual,
      {check::input("input", items),
       check::cause_if(lost_a_zero && items[wrong - 1] == 0,
                       "this zero was judged by a neighbour that had already been overwritten"),
       check::cause_if(lost_a_zero, "the sum was stored over a zero")});
}

std::optional<check::Record> record_of_scan(std::size_t count) {
  const check::DeviceArray<int> items(runs_of_zeros(count, 20));
  return check::record([&] { masked_scan(items.data(), items.size()); });
}

}  // namespace

TEST_CASE("runs of zeros") {
  {
    const check::OneCpuThread in_order;
    expect_scanned({2, 0, 0});
  }
  // On a GPU, neighbours race only where one thread's share of the array meets another's.
  expect_scanned(runs_of_zeros(check::large_size(check::on_gpu() ? 20'000'000 : 100'000), 1000));
}

TEST_CASE("the example") {
  expect_scanned({0, 2, 0, 3, 0, 1});
}

TEST_CASE("the largest total") {
  expect_scanned({0, std::numeric_limits<int>::max() - 1, 0, 0, 1, 0});
}

TEST_CASE("random items of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_scanned(std::vector<int>(size, 0));
    expect_scanned(check::random_integers(size, 0, 2));
    expect_scanned(check::random_integers(size, 1, 100'000));
  }
  expect_scanned(check::random_integers(check::large_size(100'000), 0, 2));
}

TEST_CASE("no second array") {
  const std::size_t count = check::large_size(1'000'000);
  if (const auto record = record_of_scan(count)) {
    // Less than a bit for each item, and many times what a scan needs for itself.
    check::expect(
        record->peak_bytes() <= count / 16,
        fmt::format("Scanning {} took {} of extra device memory. Work in place, with no "
                    "second array.",
                    check::counted(count, "item"), check::counted(record->peak_bytes(), "byte")));
  }
}

TEST_CASE("one pass") {
  // The simulator does not know how many kernels a GPU runs for an algorithm.
  if (!check::on_gpu()) {
    return;
  }
  const std::size_t count = check::large_size(1'000'000);
  if (const auto record = record_of_scan(count)) {
    // A scan also launches a far smaller kernel, to clear its scratch memory.
    const std::vector<check::Event> kernels = record->of(check::Event::Kind::kernel);
    const auto passes =
        std::count_if(kernels.begin(), kernels.end(),
                      [=](const check::Event& kernel) { return kernel.threads >= count / 256; });
    check::expect(passes <= 1,
                  fmt::format("{} kernels went over the items; one pass would do.", passes));
    check::expect(record->bytes(check::Event::Kind::download) <= count / 16,
                  "The items were copied to the host. Leave them on the device.");
  }
}

TEST_CASE("the work runs on the GPU") {
  const check::DeviceArray<int> items(runs_of_zeros(check::large_size(100'000), 20));
  check::expect_work_on_gpu([&] { masked_scan(items.data(), items.size()); });
}

#include "check/check.hpp"

#include "check/recording.hpp"
#include "check/runtime/earlier_work.hpp"
#include "check/runtime/pinned_use.hpp"
#include "missed_fusion.hpp"

namespace {

using Kind = check::Event::Kind;

// Scratch memory of a fixed size stops growing at `many` squares.
constexpr std::uint64_t most_scratch = std::uint64_t{16} << 20U;
constexpr std::size_t many = most_scratch / sizeof(double);
constexpr std::size_t more = many + many / 8;

// A fiftieth of the sizes leaves room for the partial sums of any reduction.
std::uint64_t room_for_partial_sums(std::size_t count) {
  return count * sizeof(double) / 50;
}

// With a little to spare, for a reduction's own scratch memory beside the code's.
void expect_within_the_limit(std::uint64_t bytes, std::size_t count, const char* memory) {
  check::expect(
      bytes <= most_scratch + most_scratch / 16 + room_for_partial_sums(count),
      fmt::format("Adding up {} took {} of {}; scratch memory may take 16 MB.",
                  check::counted(count, "square"), check::counted(bytes, "byte"), memory));
}

// Returns the record of the call.
std::optional<check::Record> expect_squared_error(const std::vector<double>& sizes, double target) {
  double expected = 0;
  for (const double size : sizes) {
    expected += (size - target) * (size - target);
  }

  const check::DeviceArray<double> device_sizes(sizes);
  double actual = 0;
  std::optional<check::Record> record =
      check::record([&] { actual = squared_error(device_sizes.data(), sizes.size(), target); });

  check::expect_near(expected, actual, 1e-10 * std::min(expected, 1.0),
                     {check::input("sizes", sizes), check::input("target", target)});
  check::expect_equal(sizes, device_sizes.read(),
                      {check::cause("the caller's sizes were overwritten")});
  // In every call, as a buffer that is kept shows only in the first.
  if (record && check::on_simulator()) {
    const check::SimulatorDecides decides;
    expect_within_the_limit(record->peak_bytes(), sizes.size(), "device memory");
  }
  return record;
}

std::vector<double> random_sizes(std::size_t count) {
  return check::random_reals<double>(count, 5, 15);
}

}  // namespace

TEST_CASE("the example") {
  expect_squared_error({9, 10, 12, 10.5}, 10);
}

TEST_CASE("exact, tiny, huge and negative sizes") {
  expect_squared_error(std::vector<double>(33, 10), 10);
  for (const double largest : {1e-100, 1e100}) {
    expect_squared_error(check::random_reals<double>(257, -largest, largest), -largest / 2);
  }
  // So near a large target that only the differences keep their digits.
  expect_squared_error(check::random_reals<double>(257, 1e9 - 1, 1e9 + 1), 1e9);
}

TEST_CASE("random parts of many sizes") {
  for (const std::size_t count : check::edge_sizes) {
    expect_squared_error(random_sizes(count), check::random_real(5, 15));
  }
}

TEST_CASE("after the caller's earlier work") {
  const check::DeviceArray<double> fives(std::vector<double>(257, 5));
  check::queue_earlier_work(fives);
  check::expect_near(257.0, squared_error(fives.data(), fives.size(), 4), 1e-10);
}

// The largest input so far, so that a buffer kept between calls has to grow.
TEST_CASE("no memory in proportion to the input") {
  const std::size_t count = check::large_size(50'000);
  const auto record = expect_squared_error(random_sizes(count), check::random_real(5, 15));
  if (!record || record->peak_bytes() <= room_for_partial_sums(count)) {
    return;
  }
  // That may be scratch memory of a fixed size.
  const check::OnlyAddresses quickly;
  const check::DeviceArray<double> fives(std::vector<double>(more, 5));
  const auto record_of = [&](std::size_t size) {
    const auto add_up = [&] {
      check::expect_near(static_cast<double>(size), squared_error(fives.data(), size, 4), 1e-10);
    };
    return check::record(add_up).value_or(check::Record{});
  };
  const check::Record of_many = record_of(many);
  const check::Record of_more = record_of(more);
  const std::uint64_t taken = of_many.held_bytes() + of_more.peak_bytes();
  check::expect(taken <= of_many.peak_bytes() + room_for_partial_sums(more - many),
                fmt::format("Adding up {} took {} of device memory; a few thousand would do.",
                            check::counted(more, "square"), check::counted(taken, "byte")),
                {check::cause("the squares were stored, only to be read once")});
}

TEST_CASE("no pinned memory in proportion either") {
  const check::SimulatorDecides decides;
  const auto pinned_for = [](std::size_t size) {
    const check::DeviceArray<double> fives(std::vector<double>(size, 5));
    return check::pinned_use_of([&] { squared_error(fives.data(), size, 4); }).peak_bytes;
  };
  const std::size_t count = check::large_size(20'000);
  if (pinned_for(count) <= room_for_partial_sums(count)) {
    return;
  }
  const std::uint64_t for_many = pinned_for(many);
  const std::uint64_t for_more = pinned_for(more);
  check::expect(for_more <= for_many + room_for_partial_sums(more - many),
                fmt::format("Adding up {} took {} of pinned host memory; it needs none.",
                            check::counted(more, "square"), check::counted(for_more, "byte")),
                {check::cause("the squares were stored, only to be read once")});
  expect_within_the_limit(for_more, more, "pinned host memory");
}

TEST_CASE("the work runs on the GPU") {
  const check::DeviceArray<double> sizes(random_sizes(check::large_size(20'000)));
  check::expect_work_on_gpu([&] { squared_error(sizes.data(), sizes.size(), 10); });
}

TEST_CASE("millions of parts") {
  check::past_the_caps(32, [](std::size_t size) {
    // Whole numbers, whose squares add up exactly in any order.
    const std::vector<double> pattern = check::random_integers<double>(1009, 5, 15);
    if (const auto record = expect_squared_error(check::patterned(size, pattern), 4)) {
      check::expect(record->bytes(Kind::download) < size * sizeof(double) / 2,
                    "Adding up " + check::counted(size, "square") + " took " +
                        check::summary(*record, Kind::download) +
                        "; only the sum has to reach the host.");
    }
  });
}

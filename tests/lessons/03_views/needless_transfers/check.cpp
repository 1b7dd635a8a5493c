#include "check/check.hpp"

#include "check/results.hpp"
#include "check/views.hpp"
#include "needless_transfers.hpp"

namespace {

using Kind = check::Event::Kind;

std::vector<int> peaks_of(const std::vector<int>& levels) {
  std::vector<int> expected = levels;
  for (std::size_t i = 1; i < levels.size(); ++i) {
    expected[i - 1] = std::max(expected[i - 1], levels[i]);
    expected[i] = std::max(expected[i], levels[i - 1]);
  }
  return expected;
}

void expect_peaks(const std::vector<int>& levels) {
  std::vector<int> actual;
  const check::Record record = check::record_views([&] { actual = hold_peaks(levels); });

  const bool kernel_ran = record.count(Kind::kernel) > 0;
  check::expect_equal(
      peaks_of(levels), actual,
      {check::input("levels", levels),
       check::cause_if(kernel_ran && record.count(Kind::upload) == 0,
                       "the levels were never uploaded, so the kernel read whatever the device's "
                       "memory held"),
       check::cause_if(kernel_ran && record.count(Kind::download) == 0,
                       "the peaks were never downloaded")});
}

// The device's record also has the copies that no view made. On a GPU it takes CUPTI, so there it
// is asked only about code that has no views.
check::Record transfers_of(const std::vector<int>& levels) {
  const auto work = [&] { expect_peaks(levels); };
  if (check::on_gpu()) {
    check::Record of_views = check::record_views(work);
    if (!of_views.events.empty()) {
      return of_views;
    }
  }
  return check::record(work).value_or(check::Record{});
}

void expect_one_transfer_each_way(const std::vector<int>& levels) {
  const check::Record record = transfers_of(levels);

  const std::uint64_t needed = levels.size() * sizeof(int);
  const auto is_one = [&](Kind kind) {
    return record.count(kind) <= 1 && record.bytes(kind) <= needed;
  };
  const std::string extra_upload = "the output was uploaded, only to be overwritten";
  const std::string extra_download = "the input was downloaded, though no kernel changed it";
  const check::SimulatorDecides decides;  // it also sees the copies that no view made
  check::expect(
      is_one(Kind::upload) && is_one(Kind::download),
      fmt::format("The peaks are right, but they took {} and {}. One of each, of {}, would do.",
                  check::summary(record, Kind::upload), check::summary(record, Kind::download),
                  check::counted(needed, "byte")),
      {check::cause_if(
           record.bytes(Kind::upload) <= needed && record.bytes(Kind::download) <= needed,
           "the data went in pieces"),
       check::cause_if(!is_one(Kind::upload) && !is_one(Kind::download),
                       extra_upload + ", and " + extra_download),
       check::cause_if(!is_one(Kind::upload), extra_upload), check::cause(extra_download)});
}

std::vector<int> random_levels(std::size_t count) {
  return check::any_values<int>(count);
}

}  // namespace

TEST_CASE("the example") {
  expect_peaks({1, 5, 2, 0, 3});
}

TEST_CASE("extreme levels") {
  for (const int level : check::extreme_values<int>()) {
    expect_peaks({level, level, level});
  }
  expect_peaks(check::shuffled(check::extreme_values<int>()));
  expect_peaks({-9, -8, -7, -6, -5});
  expect_peaks({-5, -6, -7, -8, -9});
}

TEST_CASE("random levels of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_peaks(random_levels(size));
  }
}

TEST_CASE("the work runs on the device") {
  check::expect_work_on_gpu([] { expect_peaks(random_levels(check::large_size(20'000))); });

  const std::vector<int> levels = check::random_integers(check::large_size(20'000), 0, 999'999);
  check::expect_computed_on_gpu("the peaks", {peaks_of(levels)}, [&] { hold_peaks(levels); });
}

TEST_CASE("one upload and one download") {
  expect_one_transfer_each_way({1, 5, 2, 0, 3});
  expect_one_transfer_each_way(random_levels(check::large_size(10'000)));
}

TEST_CASE("very many levels") {
  check::past_the_caps(7 * sizeof(int), [](std::size_t size) {
    expect_one_transfer_each_way(check::patterned(size, random_levels(1009)));
  });
}

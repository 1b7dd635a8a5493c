#include "check/check.hpp"

#include "check/results.hpp"
#include "weak_ordering.hpp"

#include <limits>

inline std::string show(const Entry& entry) {
  return fmt::format("player {}: {}", entry.player, entry.score);
}

namespace {

using Limits = std::numeric_limits<int>;

bool is_same(const Entry& a, const Entry& b) {
  return a.player == b.player && a.score == b.score;
}

bool scores_more(const Entry& a, const Entry& b) {
  return a.score > b.score;
}

std::vector<Entry> random_entries(std::size_t count, int best_score) {
  return check::generate(count, [=] {
    return Entry{static_cast<int>(check::random_integer(1, 999'999)),
                 static_cast<int>(check::random_integer(0, best_score))};
  });
}

void expect_ranked(const std::vector<Entry>& entries, const std::vector<Entry>& expected) {
  std::vector<Entry> actual = entries;
  rank_entries(actual);

  const bool leader_is_first =
      !actual.empty() && !expected.empty() && actual.front().score == expected.front().score;
  check::expect_same(
      expected, actual, is_same,
      {check::input("input", entries),
       check::cause_if(std::is_sorted(actual.begin(), actual.end(), scores_more),
                       "the scores are in order, but the ties did not keep their order"),
       check::cause_if(!leader_is_first, "the highest score does not come first")});
}

void expect_ranked(const std::vector<Entry>& entries) {
  std::vector<Entry> expected = entries;
  std::stable_sort(expected.begin(), expected.end(), scores_more);
  expect_ranked(entries, expected);
}

}  // namespace

TEST_CASE("the example") {
  expect_ranked({{1, 50}, {2, 80}, {3, 50}, {4, 80}, {5, 20}, {6, 80}});
  // A faulty comparator can get a few ties right by luck, but not this many.
  expect_ranked(random_entries(100, 4));
}

TEST_CASE("ties keep their order whatever the players' numbers") {
  expect_ranked({{7, 50}, {3, 50}, {9, 50}, {1, 50}});
}

TEST_CASE("the highest and lowest scores") {
  expect_ranked({{1, 0}, {2, Limits::max() - 1}, {3, 0}, {4, Limits::max()}, {5, 1}});

  const std::vector<int> players = check::any_values<int>(1025);
  std::vector<Entry> entries;
  for (const int score : check::any_values<int>(players.size(), 0, Limits::max())) {
    entries.push_back({players[entries.size()], score});
  }
  expect_ranked(entries);
}

TEST_CASE("random entries of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_ranked(random_entries(size, 10));
    expect_ranked(random_entries(size, 0));
  }
  expect_ranked(random_entries(check::large_size(check::on_gpu() ? 50'000 : 5000), 1000));
}

TEST_CASE("the work runs on the GPU") {
  std::vector<Entry> entries = random_entries(check::large_size(20'000), 1000);
  check::expect_work_on_gpu([&] { rank_entries(entries); });

  // The host may apply an order that the device found: where each entry comes from, or goes to.
  entries = random_entries(check::several_chunks, 999'999);
  std::vector<int> from(entries.size());
  std::iota(from.begin(), from.end(), 0);
  std::stable_sort(from.begin(), from.end(),
                   [&](int a, int b) { return scores_more(entries[a], entries[b]); });
  std::vector<int> to(from.size());
  std::vector<Entry> ranked;
  for (const int place : from) {
    to[place] = static_cast<int>(ranked.size());
    ranked.push_back(entries[place]);
  }
  check::expect_computed_on_gpu(
      "the sorted entries",
      {check::column(ranked, &Entry::player), check::column(ranked, &Entry::score), from, to},
      [&] { rank_entries(entries); });
}

TEST_CASE("millions of entries") {
  check::past_the_caps(48, [](std::size_t size) {
    // The last game takes the lead, and all the others tie.
    std::vector<Entry> entries(size);
    for (std::size_t i = 0; i < size; ++i) {
      entries[i] = {static_cast<int>(size - i), i + 1 < size ? 50 : 80};
    }
    std::vector<Entry> expected = entries;
    std::rotate(expected.begin(), expected.end() - 1, expected.end());
    expect_ranked(entries, expected);
  });
}

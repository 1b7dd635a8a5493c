#include "check/check.hpp"

#include "auto_proxy.hpp"
#include "check/results.hpp"

static std::string show(const Trade& trade) {
  return fmt::format("({}, {})", trade.first, trade.second);
}

namespace {

// Few unless asked, as each costs several copies on a GPU.
std::vector<Trade> random_trades(std::size_t act_count, std::size_t count = 9) {
  const auto place = [=] {
    return static_cast<std::size_t>(
        check::random_integer(0, static_cast<std::int64_t>(act_count) - 1));
  };
  return check::generate(act_count == 0 ? 0 : count, [=] { return Trade{place(), place()}; });
}

bool has_repeats(std::vector<int> acts) {
  std::sort(acts.begin(), acts.end());
  return std::adjacent_find(acts.begin(), acts.end()) != acts.end();
}

// Whether `order` is what `final_order` was before some of the last trades.
bool is_earlier(const std::vector<int>& order, std::vector<int> final_order,
                const std::vector<Trade>& trades) {
  for (auto trade = trades.rbegin(); trade != trades.rend() && order != final_order; ++trade) {
    std::swap(final_order[trade->first], final_order[trade->second]);
  }
  return order == final_order;
}

void expect_order(std::size_t act_count, const std::vector<Trade>& trades) {
  std::vector<int> expected(act_count);
  std::iota(expected.begin(), expected.end(), 1);
  for (const Trade& trade : trades) {
    std::swap(expected[trade.first], expected[trade.second]);
  }

  const std::vector<int> actual = running_order(act_count, trades);
  if (actual == expected) {
    return;  // before the slow search for a cause
  }

  check::expect_equal(
      expected, actual,
      {check::input("trades", trades),
       check::cause_if(std::count(actual.begin(), actual.end(), 0) > 0,
                       "an act was wiped out, and there is no act 0"),
       check::cause_if(has_repeats(actual), "a place was read only after it had been overwritten"),
       check::cause_if(is_earlier(actual, expected, trades), "the last trades were left out")});
}

}  // namespace

TEST_CASE("the example") {
  expect_order(2, {{0, 1}});
}

TEST_CASE("a place trades with itself") {
  expect_order(3, {{1, 1}});
}

TEST_CASE("trades follow one another") {
  expect_order(5, {});
  expect_order(5, {{0, 1}, {1, 2}, {4, 0}});
  expect_order(5, {{0, 1}, {0, 1}, {2, 3}, {3, 2}, {4, 0}});
  // More than constant memory holds, even as pairs of ints.
  expect_order(33, random_trades(33, check::under_sanitizer() ? 40 : 8300));
}

TEST_CASE("random trades among many acts") {
  const std::size_t many = check::large_size(20'000);
  expect_order(many, random_trades(many));
  for (const std::size_t size : check::edge_sizes) {
    expect_order(size, random_trades(size));
  }
}

// With no trades, as a trade may run a kernel too.
TEST_CASE("the work runs on the GPU") {
  std::vector<int> acts(check::large_size(20'000));
  std::iota(acts.begin(), acts.end(), 1);
  const auto work = [&] { running_order(acts.size(), {}); };
  check::expect_work_on_gpu(work);
  check::expect_computed_on_gpu("the acts' numbers", {acts}, work);
}

TEST_CASE("very many acts") {
  check::past_the_caps(5 * sizeof(int), [](std::size_t size) {
    expect_order(size, {{0, size - 1}, {size - 2, size / 2}});
  });
}

#include "check/caps.hpp"

#include <algorithm>
#include <ctime>
#include <optional>
#include <sstream>

#include "check/backend.hpp"
#include "check/inputs.hpp"
#include "check/kernel_names.hpp"
#include "check/recording.hpp"
#include "check/setting.hpp"

namespace check {
namespace {

// Each size is a little more than one of these, or than another power of two.
constexpr std::size_t usual_buffer = std::size_t{1} << 20U;
constexpr std::size_t large_buffer = std::size_t{1} << 22U;
constexpr std::size_t usual_grid = std::size_t{1} << 24U;
constexpr std::size_t largest_grid = std::size_t{1} << 26U;
constexpr std::uint64_t usual_cap_on_blocks = 65'535;

// Two or three seconds of the simulator's time. Each barrier or shuffle costs each thread a turn.
constexpr double most_turns = 60e6;

// Just past `power`, and a multiple of no block's size.
std::size_t past(std::size_t power) {
  return power + 4099 + 2 * static_cast<std::size_t>(random_integer(0, 2000));
}

// The rest is for the process itself and the code's scratch memory: the simulator gives up at 80%.
// A limit above the default buys nothing, so that a teacher never tries more than a student did.
std::size_t most_elements(std::size_t bytes_per_element) {
  const std::size_t megabytes = std::min(memory_limit_mb(), default_memory_limit_mb);
  const std::size_t bytes = std::min((megabytes << 20U) / 100 * 55, backend::open().free_bytes / 2);
  return bytes / std::max<std::size_t>(bytes_per_element, 1);
}

std::size_t halved_to_fit(std::size_t power, std::size_t most) {
  while (power > std::max<std::size_t>(most, 1)) {
    power /= 2;
  }
  return power;
}

// From "grid 4x1x1, block 256x1x1".
std::uint64_t blocks_of(const Event& kernel) {
  std::istringstream shape(kernel.detail);
  std::string word;
  std::uint64_t blocks = 0;
  shape >> word >> blocks;
  return blocks;
}

// What it would take to pass the caps, given the record of a trial at `usual_buffer`.
std::size_t size_wanted_after(const std::optional<Record>& record) {
  if (!record) {
    return usual_grid;
  }
  std::size_t wanted = on_gpu() ? large_buffer : usual_buffer;
  for (const Event& kernel : record->of(Event::Kind::kernel)) {
    if (is_thrusts(kernel.name)) {
      continue;
    }
    wanted = std::max(wanted, usual_grid);
    const std::size_t at_the_cap =
        usual_buffer * usual_cap_on_blocks / std::max<std::uint64_t>(blocks_of(kernel), 1);
    while (on_gpu() && wanted < at_the_cap && at_the_cap <= largest_grid) {
      wanted *= 2;
    }
  }
  return wanted;
}

// What the process has used so far.
struct Effort {
  static Effort so_far() {
    backend::Simulator* simulator = backend::open().simulator;
    return {static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
            simulator == nullptr ? 0 : static_cast<double>(simulator->turns())};
  }

  double seconds;
  double turns;
};

// How many times over the run can afford what it has done since `before`. The count decides for
// usual code. The clock only keeps code that is slow in other ways from running out of time.
std::size_t repeats_affordable(const Effort& before) {
  const Effort now = Effort::so_far();
  const double by_count = most_turns / std::max(now.turns - before.turns, 1.0);
  const double by_clock =
      static_cast<double>(time_limit_seconds()) / 3 / std::max(now.seconds - before.seconds, 1e-3);
  return static_cast<std::size_t>(std::min(by_count, by_clock));
}

}  // namespace

void past_the_caps(std::size_t bytes_per_element,
                   const std::function<void(std::size_t size)>& trial) {
  if (under_sanitizer()) {
    trial(large_size(usual_buffer) | 1U);
    return;
  }
  const OnlyAddresses only_addresses;
  const std::size_t most = most_elements(bytes_per_element);
  const std::size_t first = halved_to_fit(usual_buffer, most);

  Effort before{};
  std::size_t repeats = 0;
  const auto first_trial = [&] {
    before = Effort::so_far();
    trial(past(first));
    repeats = repeats_affordable(before);
  };
  std::size_t wanted = on_gpu() ? large_buffer : usual_buffer;
  if (backend::open().runs_cuda) {
    wanted = size_wanted_after(try_record(first_trial, [](const std::string& /*reason*/) {}));
  } else {
    first_trial();
  }

  const std::size_t second = halved_to_fit(wanted, std::min(most, first * repeats));
  if (second > first) {
    trial(past(second));
  }
}

}  // namespace check

#include "check/opencl/order.hpp"

#include <algorithm>

namespace check::opencl {
namespace {

// Each takes a pass over the journal.
constexpr int most_transfers = 256;

std::string name_of(const Step& step) {
  return (step.event.kind == Event::Kind::kernel ? "the kernel " : "") + step.event.name;
}

bool conflicts(const Use& use, const Step& step) {
  return std::any_of(step.uses.begin(), step.uses.end(), [&](const Use& other) {
    return other.buffer == use.buffer && (other.writes || use.writes);
  });
}

std::optional<std::size_t> find_rival(const Journal& journal, std::size_t transfer,
                                      const Use& use) {
  const std::vector<bool> before = journal.preceding({transfer});
  const std::vector<bool> after = journal.following(transfer);
  for (std::size_t i = 0; i < journal.steps.size(); ++i) {
    if (i != transfer && !before[i] && !after[i] && conflicts(use, journal.steps[i])) {
      return i;
    }
  }
  return std::nullopt;
}

// The first step of one kind that precedes no step of another.
const Step* find_loose(const Journal& journal, Event::Kind kind, Event::Kind follower) {
  const std::vector<bool> is_followed = journal.preceding(journal.find(follower));
  for (const std::size_t i : journal.find(kind)) {
    if (!is_followed[i]) {
      return &journal.steps[i];
    }
  }
  return nullptr;
}

}  // namespace

std::optional<std::string> find_race(const Journal& journal) {
  int transfers = 0;
  for (std::size_t i = 0; i < journal.steps.size() && transfers < most_transfers; ++i) {
    for (const Use& use : journal.steps[i].uses) {
      if (!use.is_whole) {
        continue;
      }
      ++transfers;
      if (const std::optional<std::size_t> rival = find_rival(journal, i, use)) {
        return "Nothing makes " + name_of(journal.steps[std::max(i, *rival)]) + " wait for " +
               name_of(journal.steps[std::min(i, *rival)]) +
               ". They use the same buffer, and one of them writes it.\nLikely cause: they are in "
               "different queues, or in an out-of-order one, and no event links them.";
      }
    }
  }
  return std::nullopt;
}

std::optional<std::string> find_unawaited_read(const Journal& journal) {
  if (const Step* read = find_loose(journal, Event::Kind::download, Event::Kind::wait)) {
    return "The host never waited for " + read->event.name +
           ", so the results may not have arrived when they are used.";
  }
  return std::nullopt;
}

std::optional<std::string> find_unread_kernel(const Journal& journal) {
  if (const Step* kernel = find_loose(journal, Event::Kind::kernel, Event::Kind::download)) {
    return "No read or map of a buffer waits for " + name_of(*kernel) +
           ", so its results may never reach the host.";
  }
  return std::nullopt;
}

}  // namespace check::opencl

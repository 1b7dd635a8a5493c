#include "check/opencl/journal.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "check/opencl/driver.hpp"
#include "check/opencl/stand_ins.hpp"

namespace check::opencl {
namespace {

struct Queue {
  int lane = 0;
  bool in_order = true;
  std::vector<std::size_t> open_ends;  // every command so far is one of these, or precedes one
  std::vector<std::size_t> unflushed;
  std::optional<std::size_t> last_barrier;
};

// It retains its queues and events, so that no address in it is given out again.
struct Draft {
  Journal journal;
  std::map<cl_command_queue, Queue> queues;
  std::unordered_map<cl_event, std::size_t> commands;
  std::unordered_set<cl_event> polled;
  std::optional<std::size_t> last_wait;

  Queue& queue_of(cl_command_queue handle) {
    const auto [found, is_new] = queues.try_emplace(handle);
    if (is_new) {
      __real_clRetainCommandQueue(handle);
      cl_command_queue_properties properties = 0;
      clGetCommandQueueInfo(handle, CL_QUEUE_PROPERTIES, sizeof properties, &properties, nullptr);
      found->second.lane = static_cast<int>(queues.size()) - 1;
      found->second.in_order = (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) == 0;
    }
    return found->second;
  }

  std::vector<std::size_t> steps_of(const std::vector<cl_event>& events) {
    std::vector<std::size_t> steps;
    for (cl_event event : events) {
      if (const auto found = commands.find(event); found != commands.end()) {
        steps.push_back(found->second);
      } else {
        journal.has_unknown_events = true;
      }
    }
    return steps;
  }

  std::size_t add(Step step) {
    if (last_wait) {
      step.after.push_back(*last_wait);
    }
    journal.steps.push_back(std::move(step));
    return journal.steps.size() - 1;
  }

  void flush(Queue& queue) {
    for (const std::size_t command : std::exchange(queue.unflushed, {})) {
      journal.steps[command].flushed_at = journal.steps.size();
    }
  }

  void flush_queues_of(const std::vector<std::size_t>& awaited) {
    for (auto& entry : queues) {
      Queue& queue = entry.second;
      if (std::any_of(awaited.begin(), awaited.end(), [&](std::size_t command) {
            return journal.steps[command].event.lane == queue.lane;
          })) {
        flush(queue);
      }
    }
  }

  void add_wait(const char* function, std::uint64_t start_ns, std::vector<std::size_t> awaited) {
    Step step;
    step.event.kind = Event::Kind::wait;
    step.event.name = function;
    step.event.start_ns = start_ns;
    step.event.end_ns = now_ns();
    step.after = std::move(awaited);
    last_wait = add(std::move(step));
  }

  void add_blocking_wait(const char* function, std::uint64_t start_ns,
                         std::vector<std::size_t> awaited) {
    flush_queues_of(awaited);
    add_wait(function, start_ns, std::move(awaited));
  }

  void add_command(Step step, cl_command_queue queue, cl_event event,
                   const std::vector<cl_event>& after, note::Tie tie) {
    Queue& own = queue_of(queue);
    step.event.lane = own.lane;
    step.after = steps_of(after);
    if (own.last_barrier) {
      step.after.push_back(*own.last_barrier);
    }
    if (own.in_order || (tie != note::Tie::none && after.empty())) {
      step.after.insert(step.after.end(), own.open_ends.begin(), own.open_ends.end());
      own.open_ends.clear();
    }
    const std::size_t index = add(std::move(step));
    own.open_ends.push_back(index);
    own.unflushed.push_back(index);
    if (tie == note::Tie::barrier) {
      own.last_barrier = index;
    }
    __real_clRetainEvent(event);
    commands[event] = index;
  }

  Journal close() {
    for (const auto& entry : commands) {
      __real_clReleaseEvent(entry.first);
    }
    for (const auto& entry : queues) {
      __real_clReleaseCommandQueue(entry.first);
    }
    return std::move(journal);
  }
};

std::mutex draft_mutex;
// Plain pointers, as a traced program ends its journal while it exits.
Draft* asked_draft = nullptr;
Draft* case_draft = nullptr;

void begin(Draft*& draft) {
  const std::scoped_lock lock(draft_mutex);
  if (draft == nullptr) {
    draft = new Draft;
  }
}

std::unique_ptr<Draft> take(Draft*& draft) {
  const std::scoped_lock lock(draft_mutex);
  return std::unique_ptr<Draft>(std::exchange(draft, nullptr));
}

template <typename Write>
void in_each_draft(Write write) {
  const std::scoped_lock lock(draft_mutex);
  for (Draft* draft : {asked_draft, case_draft}) {
    if (draft != nullptr) {
      write(*draft);
    }
  }
}

struct Stamps {
  std::int64_t queued = 0;
  std::int64_t start = 0;
  std::int64_t end = 0;
};

// Waits for the command. One that failed has no stamps.
std::optional<Stamps> stamps_of(cl_event event) {
  bool known = __real_clWaitForEvents(1, &event) == CL_SUCCESS;
  const auto read = [&](cl_profiling_info which) {
    cl_ulong stamp = 0;
    known = known && __real_clGetEventProfilingInfo(event, which, sizeof stamp, &stamp, nullptr) ==
                         CL_SUCCESS;
    return static_cast<std::int64_t>(stamp);
  };
  const Stamps stamps{read(CL_PROFILING_COMMAND_QUEUED), read(CL_PROFILING_COMMAND_START),
                      read(CL_PROFILING_COMMAND_END)};
  return known && stamps.queued != 0 && stamps.start != 0 ? std::optional(stamps) : std::nullopt;
}

void add_times(Draft& ended) {
  // The device's clock has its own zero. No command was queued before the host's call began, and
  // the smallest shift that agrees with that is the closest.
  std::int64_t shift = std::numeric_limits<std::int64_t>::min();
  std::vector<std::pair<Step*, Stamps>> timed;
  for (const auto& [event, index] : ended.commands) {
    Step& step = ended.journal.steps[index];
    step.event.end_ns = step.event.start_ns;
    if (const std::optional<Stamps> stamps = stamps_of(event)) {
      shift = std::max(shift, static_cast<std::int64_t>(step.event.start_ns) - stamps->queued);
      timed.emplace_back(&step, *stamps);
    }
  }
  for (const auto& [step, stamps] : timed) {
    step->event.start_ns = stamps.start + shift;
    step->event.end_ns = stamps.end + shift;
    step->queued_ms =
        static_cast<double>(stamps.start - stamps.queued + LongTimes::extra_ns()) / 1e6;
    step->running_ms = static_cast<double>(stamps.end - stamps.start + LongTimes::extra_ns()) / 1e6;
  }
}

}  // namespace

std::vector<std::size_t> Journal::find(Event::Kind kind) const {
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (steps[i].event.kind == kind) {
      found.push_back(i);
    }
  }
  return found;
}

std::vector<bool> Journal::preceding(const std::vector<std::size_t>& later) const {
  std::vector<bool> precedes(steps.size());
  const auto mark_those_before = [&](std::size_t i) {
    for (const std::size_t step : steps[i].after) {
      precedes[step] = true;
    }
  };
  std::for_each(later.begin(), later.end(), mark_those_before);
  for (std::size_t i = steps.size(); i-- > 0;) {
    if (precedes[i]) {
      mark_those_before(i);
    }
  }
  return precedes;
}

std::vector<bool> Journal::following(std::size_t earlier) const {
  std::vector<bool> follows(steps.size());
  for (std::size_t i = earlier + 1; i < steps.size(); ++i) {
    follows[i] = std::any_of(steps[i].after.begin(), steps[i].after.end(),
                             [&](std::size_t step) { return step == earlier || follows[step]; });
  }
  return follows;
}

bool Journal::is_ordered(std::size_t earlier, std::size_t later) const {
  return following(earlier)[later];
}

bool Journal::is_flushed_in_time(std::size_t command) const {
  const std::size_t flushed_at = steps[command].flushed_at.value_or(steps.size());
  const std::vector<bool> follows = following(command);
  for (std::size_t i = command + 1; i < flushed_at; ++i) {
    if (steps[i].event.kind == Event::Kind::wait && follows[i]) {
      return false;
    }
  }
  return true;
}

void begin_journal() {
  begin(asked_draft);
}

Journal end_journal() {
  const std::unique_ptr<Draft> ended = take(asked_draft);
  if (!ended) {
    return {};
  }
  for (const auto& entry : ended->queues) {
    __real_clFlush(entry.first);
  }
  add_times(*ended);
  return ended->close();
}

Journal journal_of(const std::function<void()>& work) {
  begin_journal();
  try {
    work();
  } catch (...) {
    end_journal();
    throw;
  }
  return end_journal();
}

bool is_unawaited(cl_event event) {
  const std::scoped_lock lock(draft_mutex);
  if (asked_draft == nullptr || asked_draft->journal.has_unknown_events) {
    return false;
  }
  const Journal& journal = asked_draft->journal;
  const auto found = asked_draft->commands.find(event);
  return found != asked_draft->commands.end() &&
         !journal.preceding(journal.find(Event::Kind::wait))[found->second];
}

void begin_case_journal() {
  begin(case_draft);
}

Journal end_case_journal() {
  const std::unique_ptr<Draft> ended = take(case_draft);
  return ended ? ended->close() : Journal();
}

void note::command(const Step& step, cl_command_queue queue, cl_event event,
                   const std::vector<cl_event>& after, Tie tie) {
  in_each_draft([&](Draft& draft) { draft.add_command(step, queue, event, after, tie); });
}

void note::wait(const char* function, std::uint64_t start_ns, const std::vector<cl_event>& events) {
  in_each_draft(
      [&](Draft& draft) { draft.add_blocking_wait(function, start_ns, draft.steps_of(events)); });
}

void note::poll(cl_event event) {
  in_each_draft([&](Draft& draft) {
    std::vector<std::size_t> seen = draft.steps_of({event});
    if (!seen.empty() && draft.polled.insert(event).second) {
      draft.add_wait("", now_ns(), std::move(seen));
    }
  });
}

void note::callback(cl_event event) {
  wait("", now_ns(), {event});
}

void note::flush(cl_command_queue queue) {
  in_each_draft([&](Draft& draft) { draft.flush(draft.queue_of(queue)); });
}

void note::finish(std::uint64_t start_ns, cl_command_queue queue) {
  in_each_draft([&](Draft& draft) {
    draft.add_blocking_wait("clFinish", start_ns, draft.queue_of(queue).open_ends);
  });
}

}  // namespace check::opencl

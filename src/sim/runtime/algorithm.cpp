// A library's algorithm as work on a stream. It cannot be put off, so what it has to wait for runs
// as it starts. It takes its place in the order as it ends, when all that it touched is known.
#include "sim/core/algorithm.hpp"

#include <simulator/algorithm.hpp>
#include <simulator/control.hpp>

#include "sim/core/device.hpp"
#include "sim/runtime/streams.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim::runtime {
namespace {

class AlgorithmRun : public streams::Operation {
 public:
  explicit AlgorithmRun(const char* name) : Operation(Kind::algorithm, name, Trail::here()) {}

  cudaError_t perform(const streams::Circumstances& /*circumstances*/) const override {
    algorithm::end();
    return cudaSuccess;
  }

  bool describe(Activity& activity) const override {
    activity.kind = Activity::Kind::kernel;
    activity.name = call;
    return true;
  }
};

struct RunningAlgorithm {
  const char* name = nullptr;
  cudaStream_t stream = nullptr;
  bool host_waits = false;
};

RunningAlgorithm running_algorithm;

Stream& stream_of_algorithm(const RunningAlgorithm& algorithm) {
  try {
    Stream& stream = usable_stream(algorithm.stream);
    if (!stream.is_capturing() && !streams::is_in_host_function()) {
      return stream;
    }
  } catch (const Refusal& refusal) {
    give_up(algorithm.name + std::string(" on a stream that gives ") +
            cudaGetErrorName(refusal.error));
  }
  give_up(algorithm.name + std::string(" in a capture or a host function"));
}

void run_up_to(const streams::Clock& goal, bool host_waits) {
  if (host_waits) {
    streams::wait_for(goal);
  } else {
    streams::run_unawaited(goal);
  }
}

/// Returns false if another thread has begun one meanwhile, of which this then counts as a part.
bool begin_algorithm(const RunningAlgorithm& own) {
  const std::lock_guard lock(device_mutex());
  run_up_to(stream_of_algorithm(own).start_of_next(), own.host_waits);
  if (algorithm::is_running()) {
    return false;
  }
  running_algorithm = own;
  algorithm::begin();
  return true;
}

void end_algorithm() {
  const std::lock_guard lock(device_mutex());
  const RunningAlgorithm own = running_algorithm;
  Stream& stream = stream_of_algorithm(own);
  stream.submit(new AlgorithmRun(own.name));
  run_up_to(stream.end(), own.host_waits);
  if (algorithm::is_running()) {
    algorithm::end();  // its work was dropped, after a sticky error
  }
}

}  // namespace
}  // namespace pitfalls_sim::runtime

namespace pitfalls_sim {

AlgorithmScope::AlgorithmScope(const char* name, cudaStream_t stream, bool host_waits)
    : is_outermost_(!is_in_kernel() && !algorithm::is_running() &&
                    runtime::begin_algorithm({name, stream, host_waits})) {}

AlgorithmScope::~AlgorithmScope() {
  if (is_outermost_) {
    runtime::end_algorithm();
  }
}

}  // namespace pitfalls_sim

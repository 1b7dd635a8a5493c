#include "sim/streams/stream.hpp"

#include "sim/core/device.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim::streams {
namespace {

/// The legacy default stream waits for all blocking streams, and they wait for it.
struct ImplicitOrder {
  Clock end_of_legacy_stream;
  Clock end_of_blocking_streams;
};

}  // namespace

Clock Stream::start_of_next() const {
  Clock start = end();
  start.include(host_clock());
  if (label_.is_blocking) {
    start.include(lasting<ImplicitOrder>().end_of_legacy_stream);
  }
  return start;
}

Clock Stream::end() const {
  return label_.is_legacy() ? lasting<ImplicitOrder>().end_of_blocking_streams : end_;
}

void Stream::append(const SharedOperation& operation) {
  hold_back(branch_off(operation, start_of_next(), {}));
  run_what_is_due();
}

Clock Stream::branch_off(const SharedOperation& operation, const Clock& after,
                         const Trail& launched_at) {
  const Work* work = enqueue({operation, label_, launched_at, after, {}}, timeline_);
  timeline_ = work->stamp.timeline;
  return work->end();
}

void Stream::hold_back(const Clock& clock) {
  end_ = start_of_next();
  end_.include(clock);
  if (label_.is_blocking) {
    lasting<ImplicitOrder>().end_of_blocking_streams.include(end_);
  }
  if (label_.is_legacy()) {
    lasting<ImplicitOrder>().end_of_legacy_stream = end_;
  }
}

}  // namespace pitfalls_sim::streams

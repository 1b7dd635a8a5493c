// Events: points in a stream's order that the host and other streams can wait for.
#include "sim/streams/events.hpp"

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/runtime/streams.hpp"

namespace pitfalls_sim::runtime {
namespace {

struct Event : Object {
  explicit Event(bool takes_time) : takes_time(takes_time) {}

  bool takes_time;
  // Its latest record: either in a stream's order, or in a capture.
  std::shared_ptr<const Marker> marker;
  streams::Clock clock;
  CapturePoint captured;
};

Event& event_of(cudaEvent_t handle) {
  return object_of<Event>(handle, cudaErrorInvalidResourceHandle);
}

/// Refuses an event whose record is in a graph, where the host cannot wait for it.
const Event& event_to_wait_for(cudaEvent_t handle) {
  const Event& event = event_of(handle);
  event.captured.forbid_if_active(cudaErrorCapturedEvent);
  require(event.captured.capture == nullptr);
  forbid_during_strict_capture();
  return event;
}

void create_event(cudaEvent_t* handle, unsigned flags) {
  const bool takes_time = (flags & cudaEventDisableTiming) == 0;
  require(flags <= (cudaEventBlockingSync | cudaEventDisableTiming | cudaEventInterprocess));
  require(handle != nullptr && !(takes_time && (flags & cudaEventInterprocess) != 0));
  *handle = static_cast<cudaEvent_t>(add_object(new Event(takes_time)));
  announce(HandleCreated{HandleKind::event, *handle, Trail::here()});
}

void require_no_event_node(const Stream& stream, unsigned flags) {
  require(flags <= cudaEventRecordExternal);
  if (flags != 0) {
    require(stream.is_capturing(), cudaErrorIllegalState);
    give_up("an event as a node of a graph");
  }
}

void record_event(cudaEvent_t handle, cudaStream_t stream_handle, unsigned flags) {
  Event& event = event_of(handle);
  Stream& stream = usable_stream(stream_handle);
  require_no_event_node(stream, flags);
  event = Event(event.takes_time);
  if (stream.is_capturing()) {
    stream.captured.require_valid();
    event.captured = stream.captured;
  } else {
    event.marker.reset(new Marker);  // NOLINT(modernize-make-shared): slower to compile
    stream.submit(event.marker);
    event.clock = stream.end();
  }
}

void wait_for_event(Stream& stream, const Event& event) {
  if (event.captured.capture != nullptr) {
    join_capture(stream, event.captured);
  } else if (!stream.is_capturing()) {
    stream.hold_back(event.clock);
  } else if (event.marker != nullptr) {
    stream.captured.forbid_if_active(cudaErrorStreamCaptureIsolation);
  }
}

float milliseconds_between(const Event& start, const Event& stop) {
  constexpr double ns_per_ms = 1e6;
  require(start.takes_time && stop.takes_time && start.marker && stop.marker,
          cudaErrorInvalidResourceHandle);
  streams::Clock both = start.clock;
  both.include(stop.clock);
  require_reached(both);
  const auto ns = static_cast<std::int64_t>(stop.marker->reached_ns() - start.marker->reached_ns());
  return static_cast<float>(static_cast<double>(ns) / ns_per_ms);
}

}  // namespace
}  // namespace pitfalls_sim::runtime

using namespace pitfalls_sim;
using namespace pitfalls_sim::runtime;

cudaError_t cudaEventCreate(cudaEvent_t* event) {
  return serve(__func__, [&] { create_event(event, cudaEventDefault); });
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags) {
  return serve(__func__, [&] { create_event(event, flags); });
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
  return serve(__func__, [&] {
    event_of(event);
    destroy_object(event);
    announce(HandleDestroyed{event});
  });
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
  return serve(__func__, [&] { record_event(event, stream, cudaEventRecordDefault); });
}

cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned flags) {
  return serve(__func__, [&] { record_event(event, stream, flags); });
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags) {
  return serve(__func__, [&] {
    Stream& waiter = usable_stream(stream);
    require_no_event_node(waiter, flags);
    wait_for_event(waiter, event_of(event));
  });
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
  return serve(__func__, [&] { synchronize(event_to_wait_for(event).clock); });
}

cudaError_t cudaEventQuery(cudaEvent_t event) {
  return serve(__func__, [&] { require_reached(event_to_wait_for(event).clock); });
}

cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t stop) {
  return serve(__func__, [&] {
    pointee(milliseconds) = milliseconds_between(event_to_wait_for(start), event_to_wait_for(stop));
  });
}

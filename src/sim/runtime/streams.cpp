#include "sim/runtime/streams.hpp"

#include <algorithm>

#include "sim/checkers/checkers.hpp"
#include "sim/runtime/pool.hpp"
#include "sim/streams/activity.hpp"
#include "sim/streams/events.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim::runtime {
namespace {

constexpr int least_priority = 0;
constexpr int greatest_priority = -5;

Stream* new_stream(bool is_blocking) {
  static int streams_made = 0;
  return new Stream({++streams_made, is_blocking});
}

Stream& legacy_stream() {
  static auto* const stream = new Stream(streams::StreamLabel{});
  return *stream;
}

Stream& stream_of_this_thread() {
  thread_local Stream* const stream = new_stream(true);
  return *stream;
}

void create_stream(cudaStream_t* handle, unsigned flags, int priority) {
  require(handle != nullptr && flags <= cudaStreamNonBlocking);
  Stream* stream = new_stream(flags != cudaStreamNonBlocking);
  stream->priority = std::clamp(priority, greatest_priority, least_priority);
  *handle = static_cast<cudaStream_t>(add_object(stream));
  announce(HandleCreated{HandleKind::stream, *handle, Trail::here()});
}

streams::Clock end_to_wait_for(cudaStream_t handle) {
  const Stream& stream = usable_stream(handle);
  stream.captured.forbid_if_active(cudaErrorStreamCaptureUnsupported);
  forbid_during_strict_capture();
  return stream.end();
}

}  // namespace

void Stream::submit(const streams::Operation* operation) {
  submit(streams::SharedOperation(operation));
}

void Stream::submit(const streams::SharedOperation& operation) {
  if (is_capturing()) {
    captured.add_node(operation);
  } else {
    append(operation);
  }
}

Stream& stream_of(cudaStream_t handle) {
  if (handle == nullptr || handle == cudaStreamLegacy) {
    return legacy_stream();
  }
  if (handle == cudaStreamPerThread) {
    return stream_of_this_thread();
  }
  return object_of<Stream>(handle, cudaErrorInvalidResourceHandle);
}

Stream& usable_stream(cudaStream_t handle) {
  Stream& stream = stream_of(handle);
  if (stream.label().is_legacy()) {
    forbid_during_blocking_capture();
  }
  return stream;
}

void synchronize(const streams::Clock& goal) {
  streams::wait_for(goal);
  trim_pool();
  require_working_device();
}

void require_reached(const streams::Clock& goal) {
  const bool is_reached = streams::poll(goal);
  require_working_device();
  require(is_reached, cudaErrorNotReady);
}

cudaError_t Marker::perform(const streams::Circumstances& /*circumstances*/) const {
  reached_ns_ = streams::now_ns();
  return cudaSuccess;
}

}  // namespace pitfalls_sim::runtime

using namespace pitfalls_sim;
using namespace pitfalls_sim::runtime;

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
  return serve(__func__, [&] { create_stream(stream, cudaStreamDefault, least_priority); });
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags) {
  return serve(__func__, [&] { create_stream(stream, flags, least_priority); });
}

cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority) {
  return serve(__func__, [&] { create_stream(stream, flags, priority); });
}

// Its work stays queued, and the host does not wait for it.
cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  return serve(__func__, [&] {
    abandon_capture_begun_on(object_of<Stream>(stream, cudaErrorInvalidResourceHandle));
    destroy_object(stream);
    announce(HandleDestroyed{stream});
  });
}

cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags) {
  return serve(__func__, [&] {
    const bool is_blocking = stream_of(stream).label().is_blocking;
    pointee(flags) = is_blocking ? cudaStreamDefault : cudaStreamNonBlocking;
  });
}

cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority) {
  return serve(__func__, [&] { pointee(priority) = stream_of(stream).priority; });
}

cudaError_t cudaStreamGetId(cudaStream_t stream, unsigned long long* id) {
  return serve(__func__, [&] { pointee(id) = stream_of(stream).label().number; });
}

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return serve(__func__, [&] {
    if (least != nullptr) {
      *least = least_priority;
    }
    if (greatest != nullptr) {
      *greatest = greatest_priority;
    }
  });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return serve(__func__, [&] { synchronize(end_to_wait_for(stream)); });
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return serve(__func__, [&] { require_reached(end_to_wait_for(stream)); });
}

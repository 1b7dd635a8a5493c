#include "sim/runtime/call.hpp"

#include <simulator/algorithm.hpp>

#include <utility>

#include "sim/checkers/checkers.hpp"
#include "sim/core/device.hpp"
#include "sim/core/thread.hpp"
#include "sim/streams/activity.hpp"
#include "sim/streams/callback_thread.hpp"
#include "sim/streams/events.hpp"
#include "sim/streams/queue.hpp"

namespace pitfalls_sim::runtime {
namespace {

thread_local const char* name_of_call = nullptr;
thread_local cudaError_t last_error_of_thread = cudaSuccess;

cudaError_t status_of(Body body) {
  try {
    body();
    return cudaSuccess;
  } catch (const Refusal& refusal) {
    return refusal.error;
  }
}

void publish_call(const char* name, std::uint64_t start_ns) {
  if (streams::is_activity_watched()) {
    Activity call;
    call.name = name;
    streams::publish(call, start_ns);
  }
}

cudaError_t make_call(const char* name, Body body, bool is_status_returned) {
  if (is_in_kernel()) {
    const InSimulator inside;
    give_up(std::string("a call of ") + name + " from a kernel");
  }
  const std::lock_guard lock(device_mutex());
  const std::uint64_t start_ns = streams::now_ns();
  const char* const outer_call = std::exchange(name_of_call, name);
  const cudaError_t status = status_of(body);
  name_of_call = outer_call;

  // On a GPU a host function has a thread of its own, and so a last error of its own.
  if (status != cudaSuccess && status != cudaErrorNotReady && !streams::is_in_host_function()) {
    last_error_of_thread = status;
  }
  if (is_status_returned) {
    announce(CallReturned{status});
  }
  publish_call(name, start_ns);
  streams::note_host_activity();
  return status;
}

}  // namespace

void refuse(cudaError_t error, const std::string& reason) {
  throw Refusal{error, reason};
}

void require(bool condition, cudaError_t otherwise) {
  if (!condition) {
    refuse(otherwise);
  }
}

void require_working_device() {
  require(streams::failure() == cudaSuccess, streams::failure());
}

cudaError_t serve(const char* name, Body body) {
  return serve_always(name, [&] {
    require(!streams::is_in_host_function(), cudaErrorNotPermitted);
    require_working_device();
    body();
  });
}

cudaError_t serve_always(const char* name, Body body) {
  return make_call(name, body, true);
}

void serve_silently(const char* name, Body body) {
  make_call(name, body, false);
}

const char* current_call() {
  return name_of_call;
}

cudaError_t& last_error() {
  return last_error_of_thread;
}

}  // namespace pitfalls_sim::runtime

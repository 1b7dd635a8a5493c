#include "check/opencl/stand_ins.hpp"

#include <algorithm>

#include "check/opencl/buffers.hpp"
#include "check/opencl/driver.hpp"

namespace check::opencl {

bool SkippedKernels::were_given(const std::string& bytes) const {
  return std::any_of(arguments_.begin(), arguments_.end(), [&](cl_mem buffer) {
    return buffers::contents_of(buffer).find(bytes) != std::string::npos;
  });
}

void SkippedKernels::skipped(cl_kernel kernel) {
  for (cl_mem buffer : buffers::arguments_of(kernel)) {
    arguments_.insert(buffer);
  }
}

StagedStatus::~StagedStatus() {
  if (event_ != nullptr) {
    __real_clReleaseEvent(event_);
  }
}

void StagedStatus::set(cl_int status) {
  status_ = status;
  if (status <= CL_COMPLETE) {
    for (const auto& [callback, data] : std::exchange(callbacks_, {})) {
      callback(event_, status, data);
    }
  }
}

void StagedStatus::launched(cl_event event) {
  if (launches_++ == launch_) {
    __real_clRetainEvent(event);
    event_ = event;
  }
}

std::optional<cl_int> StagedStatus::poll(cl_event event) {
  if (event != event_ || status_ == CL_COMPLETE) {
    return std::nullopt;
  }
  polls_after_failure_ += status_ < 0 ? 1 : 0;
  return was_polled_without_end() ? std::nullopt : std::optional(status_);
}

bool StagedStatus::await(cl_event event) {
  if (event != event_) {
    return false;
  }
  set(std::min(status_, CL_COMPLETE));
  return status_ < 0;
}

bool StagedStatus::hold_back(cl_event event, EventCallback callback, void* data) {
  if (event != event_ || status_ == CL_COMPLETE) {
    return false;
  }
  callbacks_.emplace_back(callback, data);
  set(status_);
  return true;
}

std::optional<cl_int> staged_status(cl_event event) {
  return StagedStatus::get() == nullptr ? std::nullopt : StagedStatus::get()->poll(event);
}

Ledger::~Ledger() {
  std::for_each(events_.begin(), events_.end(), __real_clReleaseEvent);
  std::for_each(buffers_.begin(), buffers_.end(), __real_clReleaseMemObject);
}

void Ledger::open(cl_mem buffer, const std::string& name, int held) {
  __real_clRetainMemObject(buffer);
  buffers_.push_back(buffer);
  index_of_[buffer] = accounts_.size();
  accounts_.push_back({name, held});
}

void Ledger::open(cl_event event) {
  __real_clRetainEvent(event);
  events_.push_back(event);
  index_of_[event] = accounts_.size();
  accounts_.push_back({"a command's event", 1});
}

void Ledger::retain(const void* handle) {
  if (const auto found = index_of_.find(handle); found != index_of_.end()) {
    ++accounts_[found->second].held;
  }
}

bool Ledger::release(const void* handle) {
  const auto found = index_of_.find(handle);
  if (found == index_of_.end()) {
    return true;
  }
  Account& account = accounts_[found->second];
  if (account.held == 0) {
    ++account.surplus;
    return false;
  }
  --account.held;
  return true;
}

}  // namespace check::opencl

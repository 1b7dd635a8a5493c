#include "check/opencl/stand_ins.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>

#include "check/opencl/buffers.hpp"
#include "check/opencl/driver.hpp"
#include "check/opencl/journal.hpp"

namespace check::opencl {
namespace {

std::atomic<bool> are_times_long = false;

// It guards the living StagedStatus, and is never held while a callback runs.
std::mutex staged_mutex;
StagedStatus* staged = nullptr;

}  // namespace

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

LongTimes::LongTimes() {
  are_times_long = true;
}

LongTimes::~LongTimes() {
  are_times_long = false;
}

// Not a round number, as a device's own stamps may all be round.
std::int64_t LongTimes::extra_ns() {
  return are_times_long ? 10'000'000'333 : 0;
}

cl_ulong LongTimes::delay_of(cl_profiling_info stamp) {
  if (stamp == CL_PROFILING_COMMAND_END) {
    return 2 * extra_ns();
  }
  return stamp == CL_PROFILING_COMMAND_START ? extra_ns() : 0;
}

bool LateStatus::hides_end(cl_event event) {
  return asked_.insert(event).second && is_unawaited(event);
}

StagedStatus::StagedStatus(std::size_t launch, cl_int status) : launch_(launch), status_(status) {
  const std::scoped_lock lock(staged_mutex);
  staged = this;
}

StagedStatus::~StagedStatus() {
  {
    const std::scoped_lock lock(staged_mutex);
    staged = nullptr;
  }
  if (event_ != nullptr) {
    __real_clReleaseEvent(event_);
  }
}

StagedStatus* StagedStatus::of(cl_event event) {
  return staged != nullptr && staged->event_ == event ? staged : nullptr;
}

void StagedStatus::set(cl_int status) {
  std::unique_lock lock(staged_mutex);
  status_ = status;
  if (status <= CL_COMPLETE) {
    const auto due = std::exchange(callbacks_, {});
    cl_event event = event_;
    lock.unlock();
    for (const auto& [callback, data] : due) {
      callback(event, status, data);
    }
  }
}

void StagedStatus::fail_after(int polls, cl_int code) {
  const std::scoped_lock lock(staged_mutex);
  polls_until_failure_ = polls;
  coming_failure_ = code;
}

bool StagedStatus::was_polled_without_end() const {
  const std::scoped_lock lock(staged_mutex);
  return polls_after_failure_ > patience;
}

void StagedStatus::launched(cl_event event) {
  const std::scoped_lock lock(staged_mutex);
  if (staged != nullptr && staged->launches_++ == staged->launch_) {
    __real_clRetainEvent(event);
    staged->event_ = event;
  }
}

std::optional<cl_int> StagedStatus::poll(cl_event event) {
  const std::scoped_lock lock(staged_mutex);
  StagedStatus* own = of(event);
  if (own == nullptr || own->status_ == CL_COMPLETE) {
    return std::nullopt;
  }
  const bool fails_now = own->polls_until_failure_ == 1;
  own->polls_until_failure_ = std::max(own->polls_until_failure_ - 1, 0);
  if (fails_now && own->callbacks_.empty()) {
    return std::exchange(own->status_, own->coming_failure_);
  }
  own->polls_after_failure_ += own->status_ < 0 ? 1 : 0;
  return own->polls_after_failure_ > patience ? std::nullopt : std::optional(own->status_);
}

bool StagedStatus::await(cl_event event) {
  // The check's thread may be waiting for this one, so no wait lasts for ever.
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(5);
  while (true) {
    std::unique_lock lock(staged_mutex);
    StagedStatus* own = of(event);
    if (own == nullptr || own->status_ <= CL_COMPLETE) {
      return own != nullptr && own->status_ < 0;
    }
    const bool is_over =
        own->owner_ == std::this_thread::get_id() || std::chrono::steady_clock::now() > limit;
    lock.unlock();
    if (is_over) {
      own->set(CL_COMPLETE);
      return false;
    }
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
}

bool StagedStatus::hold_back(cl_event event, EventCallback callback, void* data) {
  std::unique_lock lock(staged_mutex);
  StagedStatus* own = of(event);
  if (own == nullptr || own->status_ == CL_COMPLETE) {
    return false;
  }
  if (const cl_int status = own->status_; status < 0) {
    lock.unlock();
    callback(event, status, data);
  } else {
    own->callbacks_.emplace_back(callback, data);
  }
  return true;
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

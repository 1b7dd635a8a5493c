/// @file
/// What `synchronize_async()` returns.
#pragma once

#include <chrono>
#include <cstddef>
#include <future>
#include <pitfalls/amp/errors.hpp>
#include <pitfalls/amp/observer.hpp>
#include <utility>

namespace concurrency {
namespace detail {

class Buffer;
using pitfalls::amp::Action;
using pitfalls::amp::Observer;
using pitfalls::amp::Step;
using pitfalls::amp::Subscription;

}  // namespace detail

/// A transfer that runs on another thread. Dropping the future neither waits nor cancels it.
class completion_future {
 public:
  /// A future that stands for no transfer. Waiting for it throws runtime_exception.
  completion_future() = default;

  /// Whether it came from `synchronize_async()`.
  bool valid() const { return outcome_.valid(); }

  /// Blocks until the transfer has ended.
  void wait() const {
    announce_wait();
    report_wait();
  }

  /// Like wait(), then throws the transfer's error if it had one.
  void get() const {
    wait();
    outcome_.get();
  }

  /// Like wait(), for at most `timeout`.
  template <typename Rep, typename Period>
  std::future_status wait_for(const std::chrono::duration<Rep, Period>& timeout) const {
    bool time_is_up = false;
    detail::Subscription::notify(&detail::Observer::before_timed_wait, &time_is_up);
    if (time_is_up && running()) {
      return std::future_status::timeout;
    }
    announce_wait();
    const std::future_status status = outcome_.wait_for(timeout);
    if (status == std::future_status::ready) {
      report_wait();
    }
    return status;
  }

 private:
  friend class detail::Buffer;

  completion_future(const detail::Step& start, std::shared_future<pitfalls::amp::Valid> outcome)
      : start_(start), outcome_(std::move(outcome)) {}

  bool running() const {
    return valid() && outcome_.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
  }

  void announce_wait() const {
    detail::require(valid(), "this completion_future did not come from synchronize_async()");
    detail::Subscription::notify(&detail::Observer::before_wait, start_.buffer);
  }

  void report_wait() const {
    detail::Step step = start_;
    step.action = detail::Action::wait;
    try {
      step.valid = outcome_.get();
    } catch (...) {  // NOLINT(bugprone-empty-catch): the state is as it was, and get() says why
    }
    detail::Subscription::notify(&detail::Observer::after, step);
  }

  detail::Step start_;
  std::shared_future<pitfalls::amp::Valid> outcome_;
};

}  // namespace concurrency

/// @file
/// Lets a check or a tracer follow what views do. Includes neither Thrust nor CUDA.
#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>
#include <shared_mutex>

namespace pitfalls::amp {

/// Which copy of some data holds its current values.
enum class Valid {
  neither,  ///< Discarded, or never written.
  host,
  device,
  both,
  mixed,  ///< Differs from one part of the data to another.
};

/// What happened. A transfer is reported just before the step that needed it.
enum class Action {
  view_made,    ///< A new buffer: a view over host memory, a sourceless view or an array.
  capture,      ///< A kernel that is about to run holds the view.
  upload,       ///< Host to device.
  kernel,       ///< A kernel ran. It belongs to no buffer.
  download,     ///< Device to host.
  host_access,  ///< A subscript or `data()` on the host.
  synchronize,
  async_start,  ///< `synchronize_async()` was called.
  wait,         ///< The host waited for `synchronize_async()`, by its future or by using the view.
  refresh,
  discard,
  write_back,  ///< The last view went away while the device held newer values.
  copy,        ///< `copy()` read or wrote the buffer.
};

/// One step in the life of a buffer, which is the storage that related views share.
struct Step {
  Action action = Action::kernel;
  int buffer = 0;                ///< Numbered from 1 in order of creation; 0 for a kernel.
  std::size_t bytes = 0;         ///< Moved by a transfer, or else covered by the view.
  Valid valid = Valid::neither;  ///< For the part that the view covers, after the step.
};

/// Told of every step while a Subscription to it lives.
///
/// The transfer behind `synchronize_async()` is reported from its own thread.
class Observer {
 public:
  virtual ~Observer() = default;

  /// Called when a step is complete.
  virtual void after(const Step& /*step*/) {}

  /// Called ahead of a download, on the thread that makes it. Block here to hold it back.
  virtual void before_download(int /*buffer*/) {}

  /// Called when the host is about to wait for `synchronize_async()`.
  virtual void before_wait(int /*buffer*/) {}

  /// Called first if that wait has a time limit. Set `*time_is_up` to have it end at once, with no
  /// call of before_wait(), as if a transfer that is still running had outlasted the limit.
  virtual void before_timed_wait(bool* /*time_is_up*/) {}
};

/// Connects an observer for its own lifetime. Any number may be connected at once.
class Subscription {
 public:
  explicit Subscription(Observer& observer) : observer_(observer) {
    const std::lock_guard lock(mutex_);
    next_ = first_.exchange(this);
  }

  /// Waits for any call to an observer that another thread is making.
  ~Subscription() {
    const std::lock_guard lock(mutex_);
    std::atomic<Subscription*>* link = &first_;
    while (link->load() != this) {
      link = &link->load()->next_;
    }
    *link = next_.load();
  }

  Subscription(const Subscription&) = delete;
  Subscription& operator=(const Subscription&) = delete;

  /// Calls a member of every connected observer.
  template <typename Parameter, typename Argument>
  static void notify(void (Observer::*member)(Parameter), const Argument& argument) {
    if (first_.load() == nullptr) {
      return;
    }
    // Shared, so that an observer that holds one thread back does not stop the others.
    const std::shared_lock lock(mutex_);
    for (Subscription* each = first_; each != nullptr; each = each->next_) {
      (each->observer_.*member)(argument);
    }
  }

 private:
  static inline std::shared_mutex mutex_;
  static inline std::atomic<Subscription*> first_{nullptr};

  Observer& observer_;
  std::atomic<Subscription*> next_{nullptr};
};

/// The action in words, such as "host access".
inline const char* name(Action action) {
  constexpr const char* names[] = {
      "view made",   "capture", "upload",  "kernel",  "download",   "host access", "synchronize",
      "async start", "wait",    "refresh", "discard", "write-back", "copy"};
  return names[static_cast<int>(action)];
}

/// The valid copy in a word, such as "device".
inline const char* name(Valid valid) {
  constexpr const char* names[] = {"neither", "host", "device", "both", "mixed"};
  return names[static_cast<int>(valid)];
}

}  // namespace pitfalls::amp

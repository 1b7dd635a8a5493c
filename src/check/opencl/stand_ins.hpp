/// @file
/// Ways to stand between the code and the driver, so that a verdict is the same on every runtime.
/// Each acts for as long as it lives, on calls from the check's own thread unless it says
/// otherwise.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <pitfalls/opencl.hpp>
#include <set>
#include <string>
#include <thread>
#include <utility>
#include <vector>

namespace check::opencl {

/// Lets the wrappers find the one living object of type T.
template <typename T>
class Active {
 public:
  Active(const Active&) = delete;
  Active& operator=(const Active&) = delete;

  /// The object, or null.
  static T* get() { return static_cast<T*>(active_); }

 private:
  friend T;
  Active() { active_ = this; }
  ~Active() { active_ = nullptr; }

  static inline thread_local Active* active_ = nullptr;
};

/// Fills each buffer that is made without contents with backend::poison, which has_poison() knows.
/// It is otherwise filled with buffers::junk.
class PoisonedBuffers : public Active<PoisonedBuffers> {
 public:
  PoisonedBuffers() = default;
};

/// Enqueues a marker in place of each kernel.
class SkippedKernels : public Active<SkippedKernels> {
 public:
  SkippedKernels() = default;

  /// Whether a buffer that one of the kernels was to get holds these bytes.
  bool were_given(const std::string& bytes) const;

  /// For the wrappers: a kernel is left out.
  void skipped(cl_kernel kernel);

 private:
  std::set<cl_mem> arguments_;
};

/// Makes every command seem, to any thread, to wait ten seconds longer and to run ten seconds
/// longer. That is too many nanoseconds for a float or for 32 bits. The journal agrees.
class LongTimes {
 public:
  LongTimes();
  ~LongTimes();
  LongTimes(const LongTimes&) = delete;
  LongTimes& operator=(const LongTimes&) = delete;

  /// What is added to each of the two times, or 0 if there is no such object.
  static std::int64_t extra_ns();
  /// For the wrappers: what is added to a stamp.
  static cl_ulong delay_of(cl_profiling_info stamp);
};

/// Makes a command of the journal say CL_RUNNING once more after its end, unless the host has
/// waited for it. A poll that stops too early then never sees CL_COMPLETE by luck.
class LateStatus : public Active<LateStatus> {
 public:
  LateStatus() = default;

  /// For the wrappers: a poll has found the command complete. Returns whether to keep that back.
  bool hides_end(cl_event event);

 private:
  std::set<cl_event> asked_;
};

/// What clSetEventCallback takes.
using EventCallback = void(CL_CALLBACK*)(cl_event, cl_int, void*);

/// Makes one kernel's event report a status of the check's choosing, to any thread. The kernel
/// really runs.
class StagedStatus {
 public:
  /// Applies to kernel number `launch`, counting from 0 and from now.
  StagedStatus(std::size_t launch, cl_int status);
  ~StagedStatus();
  StagedStatus(const StagedStatus&) = delete;
  StagedStatus& operator=(const StagedStatus&) = delete;

  /// Changes the status. With CL_COMPLETE, the event shows its real one.
  void set(cl_int status);

  /// Changes the status to an error just after the code has asked for it that many times. Code that
  /// has set a callback is left to set().
  void fail_after(int polls, cl_int code);

  /// Whether the code went on polling a failed command. It is then let out of its loop.
  bool was_polled_without_end() const;

  /// For the wrappers: a kernel was enqueued.
  static void launched(cl_event event);
  /// For the wrappers: what the event reports, if that is not its real status.
  static std::optional<cl_int> poll(cl_event event);
  /// For the wrappers: a thread blocks until the event ends. Returns whether it fails. If it is
  /// the check's own thread, nobody is left to end the event, so it ends at once.
  static bool await(cl_event event);
  /// For the wrappers: returns whether it will call the callback itself, when the event ends.
  static bool hold_back(cl_event event, EventCallback callback, void* data);

 private:
  static constexpr int patience = 100;

  /// The living object, if it applies to this event.
  static StagedStatus* of(cl_event event);

  std::size_t launch_;
  cl_int status_;
  std::thread::id owner_ = std::this_thread::get_id();
  std::size_t launches_ = 0;
  cl_event event_ = nullptr;
  int polls_until_failure_ = 0;
  cl_int coming_failure_ = CL_COMPLETE;
  int polls_after_failure_ = 0;
  std::vector<std::pair<EventCallback, void*>> callbacks_;
};

/// Counts the references that the code holds to buffers and to the events of its commands.
/// A release of a reference that the code does not hold never reaches the driver.
class Ledger : public Active<Ledger> {
 public:
  /// The code's dealings with one object.
  struct Account {
    std::string name;
    int held = 0;     ///< references that it has taken and not given back
    int surplus = 0;  ///< releases of references that it did not hold
  };

  Ledger() = default;
  ~Ledger();

  /// Opens an account for a buffer, to which the code holds `held` references.
  void open(cl_mem buffer, const std::string& name, int held = 0);
  /// Opens an account for an event that the code was given.
  void open(cl_event event);

  /// The accounts, in the order in which they were opened.
  const std::vector<Account>& accounts() const { return accounts_; }

  /// For the wrappers: the code retains an object.
  void retain(const void* handle);
  /// For the wrappers: the code releases an object. Returns whether the driver may be told.
  bool release(const void* handle);

 private:
  std::vector<Account> accounts_;
  std::map<const void*, std::size_t> index_of_;
  // The ledger's own references keep each address from being given out again.
  std::vector<cl_mem> buffers_;
  std::vector<cl_event> events_;
};

}  // namespace check::opencl

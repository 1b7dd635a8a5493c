#include "check/views.hpp"

#include <chrono>
#include <optional>
#include <utility>

#include "check/expect.hpp"

namespace check {
namespace {

namespace amp = pitfalls::amp;
using namespace std::chrono_literals;

// Only wrong code runs into this limit, so it can be long enough for the busiest machine.
constexpr auto time_limit = 10s;

class TransferLog : public amp::Observer {
 public:
  void after(const amp::Step& step) override {
    if (step.action == amp::Action::upload || step.action == amp::Action::download ||
        step.action == amp::Action::kernel) {
      const std::scoped_lock lock(mutex_);
      record.events.push_back(event_of(step));
    }
  }

  Record record;

 private:
  std::mutex mutex_;
};

// Holds a download back until the host waits for it with no time limit, or keeps on asking.
class SlowDownload : public amp::Observer {
 public:
  ~SlowDownload() override { open(); }

  bool has_outlasted_a_wait() {
    const std::scoped_lock lock(mutex_);
    return first_timeout_.has_value();
  }

  void after(const amp::Step& step) override {
    if (step.action == amp::Action::async_start) {
      const std::scoped_lock lock(mutex_);
      has_future_ = true;
    }
  }

  void before_download(int /*buffer*/) override {
    if (std::this_thread::get_id() != host_thread_) {
      std::unique_lock lock(mutex_);
      // The join of a student's own thread cannot be seen, so there a short delay has to do.
      opened_.wait_for(lock, has_future_ ? time_limit : 100ms, [&] { return open_; });
      open_ = true;
    }
  }

  void before_wait(int /*buffer*/) override { open(); }

  void before_timed_wait(bool* time_is_up) override {
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (!open_ && now - first_timeout_.value_or(now) < 20ms) {
      first_timeout_ = first_timeout_.value_or(now);
      *time_is_up = true;
    }
  }

 private:
  void open() {
    const std::scoped_lock lock(mutex_);
    open_ = true;
    opened_.notify_all();
  }

  std::thread::id host_thread_ = std::this_thread::get_id();
  std::mutex mutex_;
  std::condition_variable opened_;
  bool has_future_ = false;
  bool open_ = false;
  std::optional<std::chrono::steady_clock::time_point> first_timeout_;
  amp::Subscription subscription_{*this};
};

}  // namespace

Record record_views(const std::function<void()>& work) {
  TransferLog log;
  {
    const amp::Subscription subscription(log);
    work();
  }
  return std::move(log.record);
}

void expect_view_kernels(std::size_t fewest, const std::function<void()>& work) {
  const Record record = record_views(work);
  const std::size_t kernels = record.count(Event::Kind::kernel);
  expect(kernels >= fewest, "parallel_for_each ran " + counted(kernels, "time") +
                                ", and the job takes " + counted(fewest, "kernel") +
                                ": work was moved to the host. It belongs on the device.");
  expect(record.count(Event::Kind::upload) > 0,
         "Nothing was uploaded, so no kernel got its input from a view. A GPU cannot read host "
         "memory through a pointer.");
}

void expect_slow_download_awaited(const std::function<bool()>& gets_right_results) {
  SlowDownload slow;
  bool is_right = false;
  try {
    is_right = gets_right_results();
  } catch (...) {
    if (slow.has_outlasted_a_wait()) {
      return;
    }
    throw;
  }
  expect(is_right, "With a slow download, the results were wrong.",
         {cause_if(slow.has_outlasted_a_wait(),
                   "wait_for ran out of time, and the code went on as if the download had ended"),
          cause("the host used the memory before its download had ended")});
}

DownloadGate::Progress DownloadGate::meet_download(std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (kernel_ran_) {
    changed_.wait_for(lock, has_future_ ? time_limit : patience, [&] { return arrived_ || open_; });
  }
  met_ = true;
  changed_.notify_all();
  if (open_) {
    return Progress::awaited;
  }
  return arrived_ ? Progress::running : Progress::not_begun;
}

bool DownloadGate::downloaded() {
  const std::scoped_lock lock(mutex_);
  return downloaded_;
}

void DownloadGate::open() {
  set(open_);
}

void DownloadGate::after(const amp::Step& step) {
  if (step.action == amp::Action::kernel) {
    set(kernel_ran_);
  } else if (step.action == amp::Action::async_start) {
    set(has_future_);
  } else if (step.action == amp::Action::download) {
    set(downloaded_);
  }
}

void DownloadGate::before_download(int /*buffer*/) {
  if (std::this_thread::get_id() == host_thread_) {
    open();  // The host makes this download itself, which is to wait for it.
    return;
  }
  set(arrived_);
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, has_future_ ? time_limit : 1s,
                    [&] { return open_ || (met_ && !has_future_); });
  // The join of a student's own thread cannot be seen, so there a short delay has to do.
  changed_.wait_for(lock, 50ms, [&] { return open_; });
  open_ = true;
}

void DownloadGate::before_wait(int /*buffer*/) {
  open();
}

void DownloadGate::set(bool& flag) {
  const std::scoped_lock lock(mutex_);
  flag = true;
  changed_.notify_all();
}

}  // namespace check

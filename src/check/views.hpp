/// @file
/// Judging code that uses `array_view`, by its steps. These work alike on every back end.
#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <pitfalls/amp/observer.hpp>
#include <thread>

#include "check/record.hpp"

namespace check {

/// A step as the record holds it.
Event event_of(const pitfalls::amp::Step& step);

/// Runs `work` and returns the transfers and kernels of its views.
Record record_views(const std::function<void()>& work);

/// Runs `work`, and fails unless it uploaded a view and launched at least `fewest` kernels.
void expect_view_kernels(std::size_t fewest, const std::function<void()>& work);

/// Runs `gets_right_results` as if its first download on another thread outlasted any time limit of
/// `completion_future::wait_for`, and fails if it returns false. It may give up by throwing.
void expect_slow_download_awaited(const std::function<bool()>& gets_right_results);

/// Holds back downloads that run on other threads, so that reading too early shows every time.
///
/// It opens when the host waits for the download, when told to, and after a time limit.
class DownloadGate : public pitfalls::amp::Observer {
 public:
  /// How far a download has got.
  enum class Progress { not_begun, running, awaited };

  DownloadGate() = default;
  ~DownloadGate() override { open(); }
  DownloadGate(const DownloadGate&) = delete;
  DownloadGate& operator=(const DownloadGate&) = delete;

  /// Call this from host work that is meant to overlap the download. It first lets a download
  /// that has a future reach the gate. One from a thread of the student's own gets `patience`.
  Progress meet_download(std::chrono::milliseconds patience);

  /// Whether a download has ended.
  bool downloaded();

  void open();

  void after(const pitfalls::amp::Step& step) override;
  void before_download(int buffer) override;
  void before_wait(int buffer) override;

 private:
  void set(bool& flag);

  std::thread::id host_thread_ = std::this_thread::get_id();
  std::mutex mutex_;
  std::condition_variable changed_;
  bool kernel_ran_ = false;
  bool has_future_ = false;
  bool arrived_ = false;
  bool met_ = false;
  bool open_ = false;
  bool downloaded_ = false;
  pitfalls::amp::Subscription subscription_{*this};
};

}  // namespace check

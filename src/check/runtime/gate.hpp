/// @file
/// Holding a stream back, so that a missing wait shows every time.
#pragma once

#include <cuda_runtime.h>

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>

#include "check/expect.hpp"

namespace check {

/// The delay for a gate that needs `on_a_gpu` there. The simulator needs a tenth of it, as it runs
/// no work before something waits for it.
std::chrono::milliseconds gate_delay(std::chrono::milliseconds on_a_gpu);

/// Holds back what is queued on a stream after close().
///
/// It opens by itself, `delay` after the stream has reached it: code that waits for the stream
/// would otherwise wait for ever. With no delay it does nothing at all.
class Gate {
 public:
  Gate(cudaStream_t stream, std::chrono::milliseconds delay) : stream_(stream), delay_(delay) {}
  /// Opens the gate and waits for the stream.
  ~Gate();
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;

  /// Puts the gate at the end of the stream. Only the first call counts.
  void close();

  /// When the gate opened, on the clock of now_ns(); 0 until it has.
  std::uint64_t opened_ns() const;

  std::chrono::milliseconds delay() const { return delay_; }

 private:
  static void CUDART_CB hold(void* gate);

  cudaStream_t stream_;
  std::chrono::milliseconds delay_;
  bool queued_ = false;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  bool released_ = false;
  std::uint64_t opened_ns_ = 0;
};

/// A use of the code under test that expect_waiting() can repeat.
struct GatedTrial {
  /// Puts inputs and outputs back as they were. May be left empty.
  std::function<void()> prepare;
  /// Closes the gate, and calls the code.
  std::function<void(Gate&)> call;
  /// Judges what the call gave, passing the note on to its assertions.
  std::function<void(const Note& cause)> verify;
  /// The likely cause of any failure, as for cause().
  std::string cause;
};

/// Fails unless the code gives the right result behind a gate, and waits for the stream and for
/// the copies that it queued before it returns.
///
/// Any call that blocks or polls is a wait, but an Async copy needs one after it even if it blocks.
/// Code that is doing something else when the gate opens may be asleep, or only slow on a busy
/// machine, so it gets another try with a longer delay.
/// Under the sanitizer the trial runs once, with a gate that does nothing.
void expect_waiting(cudaStream_t stream, const GatedTrial& trial);

}  // namespace check

// CUDA's rules for which work on a stream comes after which.
#pragma once

#include <cstddef>

#include "sim/streams/work.hpp"

namespace pitfalls_sim::streams {

class Stream {
 public:
  explicit Stream(StreamLabel label) : label_(label) {}

  StreamLabel label() const { return label_; }

  /// What work that is queued now has to wait for.
  Clock start_of_next() const;

  /// What the host waits for when it waits for the stream.
  Clock end() const;

  /// Queues an operation after all that is on the stream.
  void append(const SharedOperation& operation);

  /// Queues a node of a graph after `after`, and returns its end. Later work on the stream comes
  /// after it only once that has been given to hold_back().
  Clock branch_off(const SharedOperation& operation, const Clock& after, const Trail& launched_at);

  /// Makes later work wait for `clock` too.
  void hold_back(const Clock& clock);

 private:
  StreamLabel label_;
  Clock end_;
  std::size_t timeline_ = host_timeline;  // of its latest work, which the next can mostly follow
};

}  // namespace pitfalls_sim::streams

// Has nvcc compile the files that have passed on the simulator, one at a time, on a thread of its
// own. It goes by the progress file, so what a quit cuts short is taken up by the next watch.
#pragma once

#include <future>
#include <memory>
#include <optional>
#include <set>

#include "runner/checking/nvcc.hpp"
#include "runner/checking/plan.hpp"
#include "runner/watch/save_detector.hpp"

namespace pitfalls {

class NvccFollower {
 public:
  struct Report {
    const Lesson* lesson;
    NvccAnswer answer;
  };

  NvccFollower(const Workspace& workspace, BackendChoice choice)
      : workspace_(workspace), choice_(choice) {}
  ~NvccFollower();
  NvccFollower(const NvccFollower&) = delete;
  NvccFollower& operator=(const NvccFollower&) = delete;

  /// Call after each pass. That lesson goes first.
  void follow(const Lesson& passed);

  /// Call often. Returns an answer once it is recorded, or else starts on the next file if it may.
  /// A save of the file in hand ends the work on it.
  std::optional<Report> poll(bool may_start);

  /// The lesson that nvcc is compiling, or null.
  const Lesson* in_hand() const { return in_hand_; }

 private:
  void start_next();

  const Workspace& workspace_;
  BackendChoice choice_;
  const Lesson* latest_ = nullptr;
  const Lesson* in_hand_ = nullptr;
  bool may_have_work_ = true;
  std::set<const Lesson*> unanswered_;  ///< not tried again until they pass again
  std::optional<SaveDetector> saves_;
  std::unique_ptr<Cancellation> cancellation_;
  std::future<std::optional<NvccAnswer>> answer_;
};

}  // namespace pitfalls

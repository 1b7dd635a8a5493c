// The state of `pitfalls watch`, and what keys, saves and verdicts do to it.
#pragma once

#include <map>
#include <optional>

#include "runner/checking/standing.hpp"
#include "runner/watch/background.hpp"
#include "runner/watch/frame.hpp"
#include "runner/watch/nvcc_follower.hpp"
#include "runner/watch/save_detector.hpp"

namespace pitfalls {

class WatchSession {
 public:
  WatchSession(const Workspace& workspace, BackendChoice choice);

  /// Returns false if the key means quit.
  bool press(char key);

  /// Looks for saves and for news of the check. Call every few hundredths of a second.
  void tick();

  std::vector<std::string> frame(TerminalSize size);

 private:
  enum class View { lesson, list, text };

  const Lesson& lesson() const { return *standing_.lessons[index_].lesson; }
  void open(std::size_t index);
  void jump_to(std::size_t index);
  void start_check();
  void accept(Verdict verdict);
  void accept(const NvccFollower::Report& report);
  void move_on();
  void show_text(Passages text);
  void press_in_lesson(char key);
  void press_in_list(char key);
  Page lesson_page() const;
  Page list_page(TerminalSize size);

  const Workspace& workspace_;
  Background background_;
  NvccFollower nvcc_;
  Standing standing_;
  std::size_t index_ = 0;
  std::optional<SaveDetector> saves_;
  /// False on a lesson that the student opened only to look at it again.
  bool moves_on_ = true;
  const Lesson* last_passed_ = nullptr;

  View view_ = View::lesson;
  std::size_t scroll_ = 0;
  std::size_t selected_ = 0;
  std::size_t ticks_ = 0;
  std::string activity_;
  bool has_final_verdict_ = false;
  std::string log_;
  Passages arrival_;  ///< what happened on the way to this lesson
  Passages mishaps_;
  std::map<const Lesson*, Passages> from_nvcc_;  ///< shown until that lesson is next checked
  Passages task_;
  Passages verdict_;
  Passages extra_;  ///< hints, or the program's output
  Passages text_;
};

}  // namespace pitfalls

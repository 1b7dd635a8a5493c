// Copies a course into a workspace: at first, when it is updated, and for one lesson again.
#pragma once

#include <string>
#include <vector>

#include "runner/workspace/workspace.hpp"

namespace pitfalls {

/// The course that came with this program: installed beside it, or the checkout that built it.
fs::path own_course_root();

/// Makes a workspace in a new or empty folder. @throws Error
Workspace create_workspace(const Course& source, const fs::path& root, bool with_solutions = true);

/// What an update did, in paths relative to the workspace.
struct Update {
  std::vector<fs::path> added;
  std::vector<fs::path> replaced;
  std::vector<fs::path> kept;    ///< edited or passed, though the course has a newer version
  bool support_changed = false;  ///< checks, solutions or the build
};

/// Brings in new files and the newer versions of untouched ones. Never overwrites an edit or a file
/// that has passed, and keeps each pass.
Update update_workspace(const Workspace& workspace, const Course& source);

/// Restores the lesson's files. Returns the backups that it made of those that were edited.
std::vector<fs::path> reset_lesson(const Workspace& workspace, const Lesson& lesson);

/// Whether a workspace's lesson needs a GPU, though this program's own course runs it without one.
bool update_brings_to_simulator(const Lesson& lesson);

/// A note for a student whose course has other lesson files than the workspace was given, as when
/// they edited the checkout by mistake. Empty if it has not.
std::string note_on_changed_course(const Workspace& workspace);

}  // namespace pitfalls

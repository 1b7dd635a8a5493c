#include "runner/workspace/handout.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "runner/system/error.hpp"
#include "runner/system/text.hpp"
#include "runner/workspace/lock.hpp"
#include "runner/workspace/passes.hpp"

namespace pitfalls {
namespace {

// The pages of the manual that lessons link to.
constexpr std::array manual_pages = {"docs/array_view.md", "docs/views_today.md"};

// A file that the student sees: its place in a course, and its place in a workspace.
struct Handed {
  fs::path in_course;
  fs::path in_workspace;
};

std::vector<Handed> handed_files(const Course& course) {
  const fs::path templates = "cmake/workspace/template";
  std::vector<Handed> files = {{templates / "CMakeLists.txt", "CMakeLists.txt"},
                               {templates / "README.md", "README.md"},
                               {templates / "gitignore", ".gitignore"}};
  for (const char* page : manual_pages) {
    files.push_back({page, page});
  }
  for (const fs::path& file : files_under(course.root() / "lessons")) {
    if (file != "course.json") {
      files.push_back({"lessons" / file, "lessons" / file});
    }
  }
  return files;
}

// The manifest is last, so that an update cut short never lists a lesson that has not arrived.
std::vector<fs::path> carried_files(const Course& course, bool with_solutions) {
  std::vector<fs::path> folders = {"cmake",      "src/amp",    "src/check", "src/cuda",
                                   "src/opencl", "src/runner", "src/sim",   "lessons"};
  if (with_solutions) {
    folders.emplace_back("solutions");
  }
  std::vector<fs::path> files(manual_pages.begin(), manual_pages.end());
  for (const fs::path& folder : folders) {
    for (const fs::path& file : files_under(course.root() / folder)) {
      files.push_back(folder / file);
    }
  }
  for (const Lesson& lesson : course.lessons()) {
    files.push_back("tests/lessons" / lesson.folder() / "check.cpp");
  }
  std::stable_partition(files.begin(), files.end(),
                        [](const fs::path& file) { return file != "lessons/course.json"; });
  return files;
}

// The student's files go first, and are told from edits by the carried copy that is replaced
// after them. So this can be killed at any point and run again.
Update hand_out(const Course& source, const fs::path& root, bool with_solutions,
                const std::set<fs::path>& passed = {}) {
  Update update;
  const fs::path carried = Workspace::course_of(root);
  for (const Handed& file : handed_files(source)) {
    const std::string newest = read_text(source.root() / file.in_course);
    const std::optional<std::string> given = read_text_if_present(carried / file.in_course);
    const std::optional<std::string> theirs = read_text_if_present(root / file.in_workspace);
    if (theirs == newest || (theirs && given == newest)) {
      continue;
    }
    if (theirs && (theirs != given || passed.count(file.in_workspace) != 0)) {
      update.kept.push_back(file.in_workspace);
      continue;
    }
    write_file(root / file.in_workspace, read_bytes(source.root() / file.in_course));
    (theirs ? update.replaced : update.added).push_back(file.in_workspace);
  }

  const std::vector<fs::path> files = carried_files(source, with_solutions);
  for (const fs::path& file : files) {
    update.support_changed |=
        write_file_if_changed(carried / file, read_bytes(source.root() / file));
  }
  const std::set<fs::path> wanted(files.begin(), files.end());
  for (const fs::path& file : files_under(carried)) {
    update.support_changed |= wanted.count(file) == 0 && fs::remove(carried / file);
  }
  return update;
}

fs::path unused_backup_folder(const Workspace& workspace, const Lesson& lesson) {
  for (int number = 1;; ++number) {
    fs::path folder = workspace.state() / "backups" / lesson.id / std::to_string(number);
    if (!fs::exists(folder)) {
      return folder;
    }
  }
}

// None where this program's course is gone or broken, which a workspace does not depend on.
std::set<std::string> own_lessons_for_the_cpu() {
  std::set<std::string> ids;
  try {
    const Course course(own_course_root());
    for (const Lesson& lesson : course.lessons()) {
      if (lesson.form().runs_on(Backend::cpu)) {
        ids.insert(lesson.id);
      }
    }
  } catch (const Error&) {
    return {};
  }
  return ids;
}

}  // namespace

fs::path own_course_root() {
  const fs::path installed = own_executable().parent_path().parent_path() / "share/pitfalls";
  return fs::exists(installed / "lessons/course.json") ? installed : fs::path(PITFALLS_SOURCE_DIR);
}

Workspace create_workspace(const Course& source, const fs::path& root, bool with_solutions) {
  if (fs::exists(Workspace::marker_of(root))) {
    throw Error("{} is a workspace already, and is left as it is. `pitfalls update` updates it.",
                root.string());
  }
  // A folder with state but no marker is one whose making was cut short.
  if (fs::exists(root) && !fs::exists(Workspace::state_of(root)) &&
      (!fs::is_directory(root) || !fs::is_empty(root))) {
    throw Error("{} exists and is not an empty folder. Choose a new one.", root.string());
  }
  if (fs::absolute(root).string().find_first_of(";\"\\#$<>\n") != std::string::npos) {
    throw Error(R"(CMake cannot build under a path with any of ; " \ # $ < >. Choose another.)");
  }
  fs::create_directories(Workspace::state_of(root));
  hand_out(source, root, with_solutions);
  write_file(Workspace::marker_of(root), fmt::format("{{\"format\": {}, \"solutions\": {}}}\n",
                                                     workspace_format, with_solutions));
  return Workspace(root);
}

Update update_workspace(const Workspace& workspace, const Course& source) {
  if (fs::equivalent(source.root(), workspace.course().root())) {
    throw Error("this pitfalls has only the workspace's own course. Name a newer one with --from.");
  }
  for (const Lesson& lesson : workspace.course().lessons()) {
    if (!fs::exists(source.lesson_folder(lesson))) {
      throw Error(
          "the course in {} is older than this workspace: it lacks {}. Nothing was changed.",
          source.root().string(), lesson.id);
    }
  }
  const FileLock lock(workspace.build_lock());
  fs::remove(workspace.machine_file());  // so that CMake looks for new files
  Update update =
      hand_out(source, workspace.root(), workspace.has_solutions(), mark_passes(workspace));
  restore_marked_passes(Workspace(workspace.root()), update.support_changed);
  return update;
}

std::vector<fs::path> reset_lesson(const Workspace& workspace, const Lesson& lesson) {
  const FileLock lock(workspace.progress_lock());
  const fs::path originals = workspace.course().lesson_folder(lesson);
  const fs::path backup_folder = unused_backup_folder(workspace, lesson);
  std::vector<fs::path> backups;
  for (const fs::path& name : files_under(originals)) {
    const fs::path file = workspace.folder(lesson) / name;
    const std::string original = read_bytes(originals / name);
    if (fs::is_regular_file(file) && read_bytes(file) != original) {
      write_file(backups.emplace_back(backup_folder / name), read_bytes(file));
    }
    write_file_if_changed(file, original);
  }
  return backups;
}

bool update_brings_to_simulator(const Lesson& lesson) {
  static const std::set<std::string> on_the_cpu = own_lessons_for_the_cpu();
  return !lesson.form().runs_on(Backend::cpu) && on_the_cpu.count(lesson.id) != 0;
}

std::string note_on_changed_course(const Workspace& workspace) {
  const fs::path course_root = own_course_root();
  for (const Lesson& lesson : workspace.course().lessons()) {
    const fs::path file = "lessons" / lesson.folder() / lesson.file_name();
    const std::optional<std::string> newest = read_text_if_present(course_root / file);
    if (newest && newest != read_text_if_present(workspace.course().root() / file)) {
      return fmt::format(
          "The course's own {} has changed. If that was you, the file to edit is {}. If the "
          "course is newer, run `pitfalls update`.",
          shown(course_root / file), shown(workspace.file(lesson)));
    }
  }
  return "";
}

}  // namespace pitfalls

// The verbs that hand files out: init, update and reset.
#include "runner/checking/standing.hpp"
#include "runner/system/error.hpp"
#include "runner/ui/describe.hpp"
#include "runner/verbs/verbs.hpp"
#include "runner/workspace/handout.hpp"
#include "runner/workspace/progress.hpp"

namespace pitfalls {

int init_verb(const Arguments& arguments) {
  const Workspace workspace = create_workspace(
      Course(own_course_root()), arguments.workspace / arguments.folder, !arguments.no_solutions);
  print({{fmt::format("Made a workspace with {} lessons in {}. Go there and run `pitfalls`.",
                      workspace.course().lessons().size(), shown(workspace.root()))}});
  return 0;
}

int update_verb(const Arguments& arguments) {
  const Course source(arguments.folder.empty() ? own_course_root() : arguments.folder);
  const Update update = update_workspace(Workspace::find(arguments.workspace), source);

  Passages report;
  for (const fs::path& file : update.added) {
    report.push_back({"added    " + file.string()});
  }
  for (const fs::path& file : update.replaced) {
    report.push_back({"updated  " + file.string()});
  }
  for (const fs::path& file : update.kept) {
    report.push_back({"kept     " + file.string(), Tone::notice});
  }
  if (!update.kept.empty()) {
    report.push_back(
        {"The files that were kept have your edits or have passed, and the course has newer "
         "versions. "
         "`pitfalls reset ID` takes a lesson's newer version, and keeps a backup of yours."});
  }
  report.push_back({update.support_changed || !report.empty() ? "The workspace is now up to date."
                                                              : "There is nothing newer."});
  print(report);
  return 0;
}

int reset_verb(const Arguments& arguments) {
  const Workspace workspace = Workspace::find(arguments.workspace);
  const Lesson& lesson = lesson_meant(workspace, arguments.lesson);
  for (const fs::path& backup : reset_lesson(workspace, lesson)) {
    print({{"Your version is kept as " + shown(backup)}});
  }
  change_progress(workspace, [&](Progress& progress) { progress.lessons.erase(lesson.id); });
  print({{shown(workspace.file(lesson)) + " is as it was at the start."}});
  return 0;
}

}  // namespace pitfalls

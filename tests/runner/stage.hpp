// Shell scripts that stand in for a check and for compute-sanitizer.
#pragma once

#include "runner/judge/sanitizer.hpp"
#include "runner/system/text.hpp"

namespace pitfalls {

class Stage {
 public:
  Stage() { write_file(source(), "one();\ntwo();\n"); }

  fs::path source() const { return folder_.path() / "lesson.cu"; }

  /// A check that writes these entries, with | for each NUL, and then runs `ending`.
  Trial check_reporting(const std::string& entries, const std::string& ending = "exit 0") const {
    return {script("check", "printf '" + replaced(entries, "|", "\\000") +
                                "' >\"$PITFALLS_REPORT\"; " + ending),
            Backend::cuda};
  }

  Verdict sanitized(const std::string& log) const {
    const Trial trial = check_reporting("gpu|card|case|c|finished||");
    const fs::path tool = script("sanitizer", "echo '" + log + "' >\"$4\"; shift 10; exec \"$@\"");
    return with_sanitizer(judge(trial), trial, {tool, "memcheck", source()});
  }

 private:
  fs::path script(const std::string& name, const std::string& body) const {
    fs::path path = folder_.path() / name;
    write_file(path, "#!/bin/sh\n" + body + "\n");
    fs::permissions(path, fs::perms::owner_all);
    return path;
  }

  TemporaryFolder folder_;
};

}  // namespace pitfalls

// The patches under a lesson's wrong/ and right/ folders.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/course/finding_kinds.hpp"
#include "runner/system/files.hpp"

namespace pitfalls {

/// What can see a wrong fix's fault: its Needs: line.
enum class SeenBy { both, gpu, simulator };

/// A patch with a header, as docs/authors.md describes it.
struct StoredFix {
  std::string name;  ///< the file's, without .patch
  std::string title;
  std::string rejected_by;           ///< for a wrong fix: a test case, or a sanitizer tool
  std::string says;                  ///< for a wrong fix: a part of the verdict's message
  std::optional<FindingKind> finds;  ///< for a wrong fix: what the simulator has to find
  SeenBy seen_by = SeenBy::both;
  std::string because;       ///< why only one of the two can see it
  bool keeps_state = false;  ///< one seed would change the next, so each needs its own process
  std::string explanation;
  std::string diff;
};

/// @throws Error if its Needs: or Finds: line has a value that there is not
StoredFix read_stored_fix(const fs::path& patch);

/// The patches in a folder, by name.
std::vector<StoredFix> stored_fixes_in(const fs::path& folder);

}  // namespace pitfalls

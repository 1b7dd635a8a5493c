#include "runner/course/stored_fix.hpp"

#include <algorithm>
#include <map>

#include "runner/system/text.hpp"

namespace pitfalls {
namespace {

SeenBy seen_by_of(const std::string& needs, const fs::path& patch) {
  static const std::map<std::string, SeenBy> values = {
      {"", SeenBy::both}, {"gpu", SeenBy::gpu}, {"simulator", SeenBy::simulator}};
  if (values.count(needs) == 0) {
    throw Error(R"({}: "Needs:" is "{}", and must be gpu or simulator)", patch.string(), needs);
  }
  return values.at(needs);
}

}  // namespace

StoredFix read_stored_fix(const fs::path& patch) {
  const std::string text = read_text(patch);
  const std::size_t diff_start = std::min(text.find("\n--- "), text.size());
  const std::size_t header_end = std::min(text.find("\n\n"), diff_start);

  std::map<std::string, std::string> header;
  for (const std::string& line : lines_of(text.substr(0, header_end))) {
    const std::size_t colon = line.find(':');
    header[line.substr(0, colon)] = trimmed(line.substr(colon + 1));
  }
  std::optional<FindingKind> finds;
  if (header.count("Finds") != 0) {
    finds = finding_kind_in("Finds:", header["Finds"]);
  }
  return {patch.stem().string(),
          header["Title"],
          header["Rejected-by"],
          header["Says"],
          finds,
          seen_by_of(header["Needs"], patch),
          header["Because"],
          header["Keeps-state"] == "yes",
          trimmed(text.substr(header_end, diff_start - header_end)),
          text.substr(std::min(diff_start + 1, text.size()))};
}

std::vector<StoredFix> stored_fixes_in(const fs::path& folder) {
  std::vector<StoredFix> fixes;
  for (const fs::path& file : files_under(folder)) {
    if (file.extension() == ".patch") {
      fixes.push_back(read_stored_fix(folder / file));
    }
  }
  return fixes;
}

}  // namespace pitfalls

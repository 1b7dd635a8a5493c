#include "runner/judge/missing_cuda.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "runner/system/text.hpp"

namespace pitfalls {
namespace {

// How g++, and then clang, begin to say that they do not know a name. N stands for that name, and
// S for the namespace or class in which they looked for it.
constexpr std::array unknown_name_forms = {
    "'N' was not declared",
    "'N' has not been declared in 'S'",
    "'N' has not been declared",
    "'N' is not a member of 'S'",
    "'N' does not name a ",
    "'N' in namespace 'S' does not name a ",
    "'N' in 'S' does not name a ",
    "'N' is not a type",
    "'N' is not a template",
    "'N' is not a class",
    "'N' is not a namespace",
    "'S' has no member named 'N'",
    "'S' {aka 'S'} has no member named 'N'",
    "there are no arguments to 'N' that depend on a template parameter",
    "N: No such file or directory",

    "use of undeclared identifier 'N'",
    "unknown type name 'N'",
    "no member named 'N' in namespace 'S'",
    "no member named 'N' in 'S'",
    "no member named 'N'",
    "no type named 'N' in namespace 'S'",
    "no type named 'N'",
    "no template named 'N' in namespace 'S'",
    "no template named 'N'",
    "no namespace named 'N'",
    "'N' file not found",
};

struct UnknownName {
  std::string name;
  std::string scope;
};

std::optional<UnknownName> name_in_form(std::string_view text, std::string_view form) {
  UnknownName unknown;
  for (std::size_t i = 0; i < form.size(); ++i) {
    // The N of "No such file" is a letter: a stand-in comes before a quote or a colon.
    const bool stands_in =
        contains("NS", form.substr(i, 1)) && contains("':", form.substr(i + 1, 1));
    const std::size_t length = stands_in ? text.find(form[i + 1]) : 1;
    if (length > text.size() || (!stands_in && text.front() != form[i])) {
      return std::nullopt;
    }
    if (stands_in) {
      (form[i] == 'N' ? unknown.name : unknown.scope) = text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return unknown;
}

bool is_listed(const std::string& name, const std::string& missing_names) {
  const std::vector<std::string> lines = lines_of(missing_names);
  return std::any_of(lines.begin(), lines.end(), [&](const std::string& line) {
    const std::string entry = trimmed(line.substr(0, line.find('#')));
    return !entry.empty() &&
           (entry.back() == '*' ? starts_with(name, entry.substr(0, entry.size() - 1))
                                : name == entry);
  });
}

// The ways in which the list may have it: with its scope, as it was written, or by its last part.
std::vector<std::string> spellings_of(const UnknownName& unknown) {
  std::vector<std::string> spellings;
  if (!unknown.scope.empty()) {
    // g++ puts "struct" or "const class" in front.
    spellings.push_back(unknown.scope.substr(unknown.scope.rfind(' ') + 1) + "::" + unknown.name);
  }
  spellings.push_back(unknown.name);
  spellings.push_back(unknown.name.substr(unknown.name.rfind(':') + 1));
  return spellings;
}

}  // namespace

std::optional<std::string> missing_cuda_in(const std::string& complaint,
                                           const std::string& missing_names) {
  constexpr std::string_view mark = "not simulated: ";
  if (const std::size_t at = complaint.find(mark); at != std::string::npos) {
    const std::string rest = complaint.substr(at + mark.size());
    return trimmed(rest.substr(0, rest.find('"')));
  }
  const std::string plain = replaced(replaced(complaint, "‘", "'"), "’", "'");
  for (const char* form : unknown_name_forms) {
    if (const std::optional<UnknownName> unknown = name_in_form(plain, form)) {
      for (const std::string& spelling : spellings_of(*unknown)) {
        if (is_listed(spelling, missing_names)) {
          return spelling;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace pitfalls

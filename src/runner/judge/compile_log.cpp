#include "runner/judge/compile_log.hpp"

#include <cstring>
#include <vector>

#include "runner/judge/explain.hpp"
#include "runner/judge/unmarked_functors.hpp"
#include "runner/system/text.hpp"

namespace pitfalls {
namespace {

// The line number after the file's name: "name:12" from g++, clang and ld, "name(12)" from nvcc.
std::size_t line_number_in(const std::string& line, const std::string& file_name) {
  for (const char* opening : {":", "("}) {
    const std::size_t at = line.find(file_name + opening);
    if (at != std::string::npos) {
      return std::strtoul(line.c_str() + at + file_name.size() + 1, nullptr, 10);
    }
  }
  return 0;
}

// What follows "error:" or "undefined reference"; empty if the line has neither.
std::string complaint_in(const std::string& line) {
  const std::size_t undefined = line.find("undefined reference");
  if (undefined != std::string::npos) {
    return line.substr(undefined) +
           ": keep the function's name and parameters as the lesson's header has them";
  }
  for (const char* marker :
       {": error: ", ": fatal error: ", ": error #", "catastrophic error: ", "ptxas error   : "}) {
    const std::size_t at = line.find(marker);
    if (at != std::string::npos) {
      return line.substr(at + std::strlen(marker));
    }
  }
  return "";
}

// The place in the student's file of the error at lines[first].
std::size_t line_of_error(const std::vector<std::string>& lines, std::size_t first,
                          const std::string& file_name) {
  std::size_t number = line_number_in(lines[first], file_name);
  const auto look_back_for = [&](std::string_view words) {
    for (std::size_t i = first; number == 0 && i-- > 0;) {
      number = contains(lines[i], words) ? line_number_in(lines[i], file_name) : 0;
    }
  };
  // g++ names the student's line ahead of an error in a template. clang and nvcc name it in the
  // notes after the error, as g++ does for a macro.
  look_back_for("required from");
  for (std::size_t i = first + 1; number == 0 && i < lines.size() && complaint_in(lines[i]).empty();
       ++i) {
    const std::size_t nvcc_place = lines[i].rfind(" at line ");
    number = nvcc_place != std::string::npos && contains(lines[i], file_name)
                 ? std::strtoul(lines[i].c_str() + nvcc_place + 9, nullptr, 10)
                 : line_number_in(lines[i], file_name);
  }
  look_back_for(" from ");  // the #include that led to an error in a header
  return number;
}

// nvcc reports a functor that is for the host from deep in Thrust, with the caller's endless name.
std::optional<CompileError> error_of_functor(const std::string& complaint, const fs::path& source) {
  const std::string call = complaint.substr(0, complaint.find(" from a "));
  if (starts_with(call, "calling a __host__ function(")) {
    for (const Functor& functor : unmarked_functors_in(source)) {
      for (const char* before : {"\"", "::"}) {
        if (contains(call, before + functor.name + "::") ||
            contains(call, before + functor.name + "<")) {
          return CompileError{call + " from device code is not allowed", functor.line};
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<CompileError> first_error_in(const std::string& log, const fs::path& source) {
  const std::vector<std::string> lines = lines_of(log);
  std::optional<CompileError> error;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string complaint = complaint_in(lines[i]);
    if (complaint.empty()) {
      continue;
    }
    if (!error && line_number_in(lines[i], source.filename().string()) == 0) {
      if (std::optional<CompileError> of_functor = error_of_functor(complaint, source)) {
        return of_functor;
      }
    }
    const std::size_t line = line_of_error(lines, i, source.filename().string());
    if (error) {
      return line == error->line ? CompileError{complaint, line} : error;
    }
    error = {complaint, line};
    // For `void f(Unknown x)`, g++ first complains of f, and only then of the cause.
    if (!starts_with(complaint, "variable or field ")) {
      break;
    }
  }
  return error;
}

std::string text_of(const CompileError& error, const fs::path& source) {
  constexpr std::size_t longest = 400;
  return (error.line == 0 ? "" : quote_line(source, error.line) + "\n") +
         "error: " + printable(error.complaint.substr(0, longest)) +
         (error.complaint.size() > longest ? "..." : "");
}

std::string first_compile_error(const std::string& log, const fs::path& source) {
  const std::optional<CompileError> error = first_error_in(log, source);
  return error ? text_of(*error, source) : "";
}

}  // namespace pitfalls

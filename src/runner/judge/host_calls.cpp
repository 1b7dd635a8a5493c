#include "runner/judge/host_calls.hpp"

#include <fmt/core.h>

#include <set>
#include <sstream>
#include <vector>

#include "runner/judge/unmarked_functors.hpp"
#include "runner/system/text.hpp"

namespace pitfalls {
namespace {

struct NullCall {
  std::string caller;  // the line that declares it, with its mangled name
  std::size_t file = 0;
  std::size_t line = 0;
};

// The first 64-bit register in the text, such as %rd12.
std::string register_in(const std::string& text) {
  const std::size_t start = text.find("%rd");
  return start == std::string::npos ? "" : text.substr(start, text.find(',', start) - start);
}

std::vector<NullCall> null_calls_in(const std::string& ptx) {
  std::vector<NullCall> calls;
  NullCall here;
  std::set<std::string> null_registers;
  std::istringstream lines(ptx);
  for (std::string line; std::getline(lines, line);) {
    if (starts_with(line, ".") && (contains(line, ".func ") || contains(line, ".entry "))) {
      here.caller = line;
      null_registers.clear();
    } else if (starts_with(line, "\t.loc")) {
      std::istringstream(line.substr(line.find(".loc") + 4)) >> here.file >> here.line;
    } else if (starts_with(line, "\tmov.")) {
      // A register that is set again is a variable, which holds a function by the time of the call.
      if (contains(line, ", 0;") && contains(line, "%rd")) {
        null_registers.insert(register_in(line));
      } else {
        null_registers.erase(register_in(line));
      }
    } else if (starts_with(line, "\tcall")) {
      for (std::string more; !contains(line, ";") && std::getline(lines, more);) {
        line += more;
      }
      if (null_registers.count(register_in(line)) != 0) {
        calls.push_back(here);
      }
    }
  }
  return calls;
}

// The number by which .loc names the file; 0 if no code comes from it.
std::size_t number_of_file(const std::string& ptx, const fs::path& source) {
  constexpr std::string_view directive = "\t.file";
  const std::size_t name = ptx.find("/" + source.filename().string() + "\"", ptx.find(directive));
  return name == std::string::npos
             ? 0
             : std::strtoul(ptx.c_str() + ptx.rfind(directive, name) + directive.size(), nullptr,
                            10);
}

}  // namespace

std::optional<CompileError> host_call_in(const std::string& ptx, const fs::path& source) {
  const std::size_t own_file = number_of_file(ptx, source);
  const std::vector<Functor> functors = unmarked_functors_in(source);
  // Other calls are left alone: right code has some that never run, as in std::array::at.
  for (const NullCall& call : null_calls_in(ptx)) {
    if (own_file != 0 && call.file == own_file) {
      return CompileError{
          "device code calls a host function here. Mark that function __host__ __device__",
          call.line};
    }
    for (const Functor& functor : functors) {
      if (contains(call.caller, std::to_string(functor.name.size()) + functor.name)) {
        return CompileError{
            fmt::format("device code calls {}::operator(), which is a host function. Mark it "
                        "__host__ __device__",
                        functor.name),
            functor.line};
      }
    }
  }
  return std::nullopt;
}

}  // namespace pitfalls

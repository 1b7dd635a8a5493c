#include "sim/translate/missing_features.hpp"

#include <string>

#include "sim/translate/syntax.hpp"

namespace pitfalls_sim::translate {
namespace {

/// Not so the label in `int x asm("name")`, nor the compiler barrier `asm("" ::: "memory")`.
bool is_asm_with_instructions(const Tokens& code, Index at) {
  if (!code[at].is_any({"asm", "__asm", "__asm__"}) || ends_operand(code, at - 1)) {
    return false;
  }
  do {
    ++at;
  } while (code[at].is_any({"volatile", "__volatile", "__volatile__", "inline", "goto"}));
  if (!code[at].is("(")) {
    return false;
  }
  do {
    ++at;
  } while (code[at].is("\"\""));
  return !code[at].is_any({":", "::", ")"});
}

bool tests_architecture(const Directive& directive) {
  if (!directive.opens_conditional() && !directive.continues_conditional()) {
    return false;
  }
  for (Index at = 2; at < directive.tokens.size(); ++at) {
    if (directive.tokens[at].is("__CUDA_ARCH__")) {
      return !directive.name().is("else");
    }
  }
  return false;
}

std::string line_directive(int line) {
  return "#line " + std::to_string(line) + '\n';
}

void refuse_architecture_test(const Directive& directive, Edits& edits) {
  const std::string condition = directive.opens_conditional() ? "#if 1\n" : "#elif 1\n";
  edits.replace(
      directive.tokens, {0, directive.tokens.size()},
      condition + line_directive(directive.first_line) + "#error not simulated: __CUDA_ARCH__");
}

}  // namespace

void refuse_inline_ptx(const Tokens& code, Edits& edits) {
  for (Index at = 0; at < code.size(); ++at) {
    if (is_asm_with_instructions(code, at)) {
      edits.insert_before(code[at], "PITFALLS_SIM_MISSING(inline PTX) ");
    }
  }
}

// A #line in a skipped branch is skipped too, while the added lines count. So the numbering is set
// again wherever skipping can stop: after each later branch and end of the conditionals around.
void refuse_architecture_tests(const Source& source, Edits& edits) {
  int depth = 0;
  int lengthened_depth = 0;  // So many of the open conditionals, from the outermost, grew.
  for (const Directive& directive : source.directives) {
    depth += directive.opens_conditional() ? 1 : 0;
    const bool closes = directive.closes_conditional();
    if (tests_architecture(directive)) {
      refuse_architecture_test(directive, edits);
      lengthened_depth = depth;
    } else if ((closes || directive.continues_conditional()) && depth > 0 &&
               depth == lengthened_depth && directive.next_line != 0) {
      edits.insert_at(directive.end, line_directive(directive.next_line));
    }
    if (closes && depth > 0) {
      lengthened_depth -= depth == lengthened_depth ? 1 : 0;
      --depth;
    }
  }
}

}  // namespace pitfalls_sim::translate

#include "sim/translate/launches.hpp"

#include "sim/translate/syntax.hpp"

namespace pitfalls_sim::translate {
namespace {

constexpr Index chevron_count = 3;

bool are_chevrons(const Tokens& code, Index at, const char* chevron) {
  return code[at].is(chevron) && code[at + 1].is(chevron) && code[at + 2].is(chevron) &&
         !code[at + chevron_count].is(chevron);
}

bool opens_launch(const Tokens& code, Index at) {
  return are_chevrons(code, at, "<") && !code[at - 1].is_any({"<", "operator"});
}

/// The `>>>` of the configuration that begins at `at`. One that also seems to close template
/// arguments, as in `f<A<B<int>>>(x)`, is taken only if no better one follows.
Index closing_chevrons(const Tokens& code, Index at) {
  Index doubtful = nowhere;
  while (at < code.size() && !code[at].is_any({";", ")", "]", "}"}) && !opens_launch(code, at)) {
    if (are_chevrons(code, at, ">")) {
      if (!code.paired(at + chevron_count - 1, ">")) {
        return at;
      }
      doubtful = at;
    }
    at = code[at].is("<") ? at + 1 : code.after(at);
  }
  return doubtful;
}

/// Where the name, with the calls, subscripts and template arguments that end at `last`, begins.
Index operand_begin(const Tokens& code, Index last) {
  while (code[last].partner != nowhere) {
    const Index opener = code[last].partner;
    if (!ends_operand(code, opener - 1)) {
      return opener;
    }
    last = opener - 1;
  }
  return last;
}

/// Where the postfix expression that ends at `last` begins.
Index postfix_begin(const Tokens& code, Index last) {
  while (true) {
    Index begin = operand_begin(code, last);
    while (code[begin - 1].is("##") && begin >= 2) {
      begin -= 2;
    }
    const Index joint = code[begin - 1].is("template") ? begin - 2 : begin - 1;
    if (!code[joint].is_any({"::", ".", "->"}) || !ends_operand(code, joint - 1)) {
      return code[joint].is("::") ? joint : begin;
    }
    last = joint - 1;
  }
}

/// A launch is no operand of `<`, so one before it opened the arguments in `k<N < 4>`.
Index callee_begin(const Tokens& code, Index last) {
  const Index begin = postfix_begin(code, last);
  const bool is_argument = code[begin - 1].is("<") && is_name(code[begin - 2]);
  return is_argument ? postfix_begin(code, begin - 2) : begin;
}

void rewrite_launch(const Tokens& code, Index open, Index close, Edits& edits) {
  const Range opening{open, open + chevron_count};
  const Index last = open - 1;
  if (open == 0 || code[last].branch != code[open].branch) {
    edits.replace(code, opening, "<< PITFALLS_SIM_CHEVRONS(");
  } else if (ends_operand(code, last) || code[last - 1].is("##")) {
    edits.insert_before(code[callee_begin(code, last)], "PITFALLS_SIM_LAUNCH(");
    edits.replace(code, opening, ")(");
  } else {
    return;
  }
  edits.replace(code, {close, close + chevron_count}, ")");
}

}  // namespace

void rewrite_launches(const Tokens& code, Edits& edits) {
  for (Index open = 0; open < code.size(); ++open) {
    if (opens_launch(code, open)) {
      const Index close = closing_chevrons(code, open + chevron_count);
      if (close != nowhere) {
        rewrite_launch(code, open, close, edits);
      }
    }
  }
}

}  // namespace pitfalls_sim::translate

#include "sim/translate/syntax.hpp"

namespace pitfalls_sim::translate {
namespace {

bool is_statement_keyword(const Token& token) {
  return token.is_any({"if", "else", "for", "while", "do", "switch", "case", "default", "return",
                       "co_return", "throw", "try", "catch", "goto"});
}

bool is_attribute_keyword(const Token& token) {
  return token.is_any({"alignas", "__align__", "__attribute__", "__attribute", "__declspec",
                       "__builtin_align__", "__launch_bounds__", "__cluster_dims__",
                       "__maxnreg__"});
}

bool opens_standard_attribute(const Tokens& tokens, Index at) {
  return tokens.paired(at, "[") && tokens[at + 1].is("[");
}

bool on_one_line(const Token& first, const Token& second) {
  const std::string_view between(first.text.data() + first.text.size(), second.begin - first.end);
  return between.find('\n') == between.npos;
}

/// Where the specifier that ends at `last` begins, or `nowhere` if that is no specifier.
Index specifier_begin(const Tokens& tokens, Index last) {
  const Token& token = tokens[last];
  if (token.partner == nowhere || token.partner > last) {
    const bool fits = token.kind == TokenKind::word ? !is_statement_keyword(token)
                                                    : token.is_any({"::", "##", "*"});
    return fits ? last : nowhere;
  }
  const Index opener = token.partner;
  const Token& head = tokens[opener - 1];
  if (token.is(")")) {
    // A macro on a line of its own is more likely a statement that needs no semicolon.
    const bool fits =
        is_attribute_keyword(head) || head.is("decltype") ||
        (looks_like_macro_call(tokens, opener - 1) && on_one_line(token, tokens[last + 1]));
    return fits ? opener - 1 : nowhere;
  }
  if (token.is("}")) {
    const bool unnamed_type = head.is_any({"struct", "union"}) && !tokens[last + 1].is(";");
    return unnamed_type ? opener - 1 : nowhere;
  }
  return token.is(">") || opens_standard_attribute(tokens, opener) ? opener : nowhere;
}

}  // namespace

bool is_fundamental_type(const Token& token) {
  return token.is_any({"void", "bool", "char", "short", "int", "long", "signed", "unsigned",
                       "float", "double", "auto", "wchar_t", "char16_t", "char32_t", "__int128"});
}

bool is_qualifier(const Token& token) {
  return is_space_specifier(token) ||
         token.is_any({"const", "volatile", "static", "extern", "inline", "constexpr", "mutable",
                       "typename", "noexcept", "__restrict__", "__restrict", "__volatile__"});
}

bool is_space_specifier(const Token& token) {
  return token.initial == '_' &&
         token.is_any({"__shared__", "__device__", "__constant__", "__managed__", "__global__"});
}

bool is_name(const Token& token) {
  return token.kind == TokenKind::word && !is_statement_keyword(token) &&
         !is_fundamental_type(token) && !is_qualifier(token) &&
         !token.is_any({"operator", "template", "typedef", "using", "friend", "_Pragma"});
}

Index after_name(const Tokens& tokens, Index at) {
  while (tokens[at + 1].is("##") && at + 2 < tokens.size() && !is_space_specifier(tokens[at + 2])) {
    at += 2;
  }
  return at + 1;
}

Index after_attribute(const Tokens& tokens, Index at) {
  if (tokens.paired(at + 1, "(") && is_attribute_keyword(tokens[at])) {
    return tokens.after(at + 1);
  }
  return opens_standard_attribute(tokens, at) ? tokens.after(at) : at;
}

bool looks_like_macro_call(const Tokens& tokens, Index at) {
  return tokens[at].kind == TokenKind::word && tokens.paired(at + 1, "(") &&
         tokens[at].text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

bool ends_operand(const Tokens& tokens, Index at) {
  const Token& token = tokens[at];
  if (tokens.paired(at, ")")) {
    const Token& head = tokens[token.partner - 1];
    const bool is_cast_to_void = at == token.partner + 2 && tokens[at - 1].is("void");
    return !is_cast_to_void &&
           !head.is_any({"if", "constexpr", "for", "while", "switch", "_Pragma"});
  }
  if (tokens.paired(at, "]")) {
    return !opens_standard_attribute(tokens, token.partner);
  }
  return tokens.paired(at, ">") || is_name(token);
}

Index declaration_begin(const Tokens& tokens, Index at) {
  while (!is_space_specifier(tokens[at - 1])) {
    const Index previous = specifier_begin(tokens, at - 1);
    if (previous == nowhere) {
      return at;
    }
    at = previous;
  }
  return nowhere;
}

}  // namespace pitfalls_sim::translate

#include "sim/translate/source.hpp"

#include <set>
#include <utility>

#include "sim/translate/lexer.hpp"

namespace pitfalls_sim::translate {
namespace {

Tokens macro_body(const Tokens& definition) {
  constexpr Index after_name = 3;
  const Token& opener = definition[after_name];
  const bool has_parameters = opener.is("(") && opener.begin == definition[after_name - 1].end;
  const Index body_begin = has_parameters ? definition.after(after_name) : after_name;

  std::set<std::string_view> parameters;
  for (Index at = after_name; at < body_begin; ++at) {
    parameters.insert(definition[at].text);
  }
  std::vector<Token> body;
  for (Index at = body_begin; at < definition.size(); ++at) {
    Token token = definition[at];
    token.partner = nowhere;
    token.is_macro_parameter = token.kind == TokenKind::word && parameters.count(token.text) > 0;
    body.push_back(token);
  }
  return Tokens(std::move(body));
}

class SourceReader {
 public:
  explicit SourceReader(std::string_view text) : lexer_(text) { source_.text = text; }

  Source read() && {
    for (Token token = lexer_.next(); token.kind != TokenKind::none; token = lexer_.next()) {
      if (token.is("#")) {
        add(read_directive(token));
      } else {
        read_code_line(token);
      }
    }
    source_.code.emplace_back(std::move(code_));
    return std::move(source_);
  }

 private:
  static bool ends_line(const Token& token) {
    return token.kind == TokenKind::line_end || token.kind == TokenKind::none;
  }

  void read_code_line(Token token) {
    for (; !ends_line(token); token = lexer_.next()) {
      token.branch = open_branches_.back();
      code_.push_back(token);
    }
  }

  Directive read_directive(Token token) {
    Directive directive;
    directive.first_line = line_at(token.begin);
    std::vector<Token> tokens;
    while (!ends_line(token)) {
      tokens.push_back(token);
      token = tokens.size() == 2 && token.is("include") ? lexer_.next_header_name() : lexer_.next();
    }
    directive.tokens = Tokens(std::move(tokens));
    if (token.kind == TokenKind::line_end) {
      directive.end = token.end;
      directive.next_line = line_at(token.end);
    }
    return directive;
  }

  void add(Directive directive) {
    const bool continues = directive.continues_conditional();
    if ((continues || directive.closes_conditional()) && open_branches_.size() > 1) {
      open_branches_.pop_back();
    }
    if (continues || directive.opens_conditional()) {
      open_branches_.push_back(++branch_count_);
    }
    if (directive.name().is("define")) {
      source_.code.push_back(macro_body(directive.tokens));
    }
    source_.directives.push_back(std::move(directive));
  }

  /// Offsets must be asked for in order.
  int line_at(std::size_t offset) {
    for (; counted_ < offset; ++counted_) {
      line_ += source_.text[counted_] == '\n' ? 1 : 0;
    }
    return line_;
  }

  Lexer lexer_;
  Source source_;
  std::vector<Token> code_;
  std::vector<int> open_branches_{0};
  int branch_count_ = 0;
  std::size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

Source read_source(std::string_view text) {
  return SourceReader(text).read();
}

}  // namespace pitfalls_sim::translate

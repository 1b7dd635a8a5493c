#include "sim/translate/tokens.hpp"

#include <utility>

namespace pitfalls_sim::translate {
namespace {

/// Pairs brackets in one pass. Stray ones, as the branches of an #if leave, stay single.
class BracketPairer {
 public:
  explicit BracketPairer(std::vector<Token>& tokens) : tokens_(tokens) {}

  void pair_all() {
    for (std::size_t at = 0; at < tokens_.size(); ++at) {
      if (tokens_[at].kind == TokenKind::punctuation && tokens_[at].text.size() == 1) {
        visit(at);
      }
    }
  }

 private:
  void visit(std::size_t at) {
    switch (tokens_[at].initial) {
      case '<':
        if (may_open_template_arguments(at)) {
          open_.push_back(at);
        }
        break;
      case '(':
      case '[':
      case '{':
        open_.push_back(at);
        break;
      case '>':
        close('<', at);
        break;
      case ')':
        abandon("<");
        close('(', at);
        break;
      case ']':
        abandon("<");
        close('[', at);
        break;
      case '}':
        abandon("<([");
        close('{', at);
        break;
      case ';':
        abandon("<");
        break;
      default:
        break;
    }
  }

  bool may_open_template_arguments(std::size_t at) const {
    return at > 0 && at + 1 < tokens_.size() && !tokens_[at + 1].is("<") &&
           (tokens_[at - 1].kind == TokenKind::word || tokens_[at - 1].is(")"));
  }

  void abandon(std::string_view openers) {
    while (!open_.empty() && openers.find(tokens_[open_.back()].initial) != openers.npos) {
      open_.pop_back();
    }
  }

  void close(char opener, std::size_t at) {
    if (!open_.empty() && tokens_[open_.back()].initial == opener) {
      tokens_[at].partner = static_cast<Index>(open_.back());
      tokens_[open_.back()].partner = static_cast<Index>(at);
      open_.pop_back();
    }
  }

  std::vector<Token>& tokens_;
  std::vector<std::size_t> open_;
};

void append_on_one_line(std::string& line, std::string_view text) {
  for (const char c : text) {
    if (c != '\n') {
      line += c;
      continue;
    }
    const std::size_t last = line.find_last_not_of(" \t\r");
    line.resize(last == line.npos ? 0 : last + (line[last] == '\\' ? 0 : 1));
  }
}

constexpr Token no_token{};

}  // namespace

bool Token::is_any(std::initializer_list<const char*> spellings) const {
  for (const char* spelling : spellings) {
    if (is(spelling)) {
      return true;
    }
  }
  return false;
}

Tokens::Tokens(std::vector<Token> tokens)
    : tokens_(std::move(tokens)), size_(static_cast<Index>(tokens_.size())) {
  BracketPairer(tokens_).pair_all();
}

const Token& Tokens::operator[](Index at) const {
  return at >= 0 && at < size_ ? tokens_[at] : no_token;
}

Index Tokens::after(Index at) const {
  const Index partner = (*this)[at].partner;
  return (partner > at ? partner : at) + 1;
}

bool Tokens::paired(Index at, const char* bracket) const {
  const Token& token = (*this)[at];
  return token.partner != nowhere && token.is(bracket);
}

bool Tokens::ends_at(Index at) const {
  return at >= size_ || (*this)[at].is_any({";", ")", "]", "}"}) || paired(at, ">");
}

std::string Tokens::spelling(Range range) const {
  std::string line;
  for (Index at = range.begin; at < range.end; ++at) {
    if (at > range.begin && (*this)[at - 1].end != (*this)[at].begin) {
      line += ' ';
    }
    append_on_one_line(line, (*this)[at].text);
  }
  return line;
}

}  // namespace pitfalls_sim::translate

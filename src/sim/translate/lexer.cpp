#include "sim/translate/lexer.hpp"

#include <string>

namespace pitfalls_sim::translate {
namespace {

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_blank(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
}

/// The tokens of two characters that would mislead a pass if they came as two.
bool is_compound_operator(char first, char second) {
  return (first == ':' && second == ':') || (first == '-' && second == '>') ||
         (first == '#' && second == '#') || ((first == '<' || first == '>') && second == '=');
}

}  // namespace

bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || is_digit(c) || c == '_' || c == '$' ||
         static_cast<unsigned char>(c) >= 0x80;
}

Lexer::Lexer(std::string_view text)
    : text_(text.data()), size_(text.size()), at_(after_splices(0)) {}

Token Lexer::next() {
  skip_blanks_and_comments();
  if (at_end()) {
    return {};
  }
  const std::size_t begin = at_;
  return token_from(begin, take_token());
}

Token Lexer::next_header_name() {
  skip_blanks_and_comments();
  const Lexer start = *this;
  if (peek() == '<' || peek() == '"') {
    const char closer = peek() == '<' ? '>' : '"';
    do {
      take();
    } while (!at_end() && peek() != closer && peek() != '\n');
    if (take_if(closer)) {
      return token_from(start.at_, TokenKind::header_name);
    }
  }
  *this = start;
  return next();
}

char Lexer::peek_second() const {
  const std::size_t second = after_splices(at_ + 1);
  return second < size_ ? text_[second] : '\0';
}

std::size_t Lexer::after_splices(std::size_t at) const {
  while (at < size_ && text_[at] == '\\') {
    std::size_t next = at + 1;
    while (next < size_ && is_blank(text_[next])) {
      ++next;
    }
    if (next == size_ || text_[next] != '\n') {
      break;
    }
    at = next + 1;
  }
  return at;
}

void Lexer::take() {
  if (!at_end()) {
    taken_ = at_ + 1;
    at_ = after_splices(taken_);
  }
}

bool Lexer::take_if(char c) {
  const bool found = peek() == c;
  if (found) {
    take();
  }
  return found;
}

Token Lexer::token_from(std::size_t begin, TokenKind kind) const {
  Token token;
  token.kind = kind;
  token.initial = text_[begin];
  token.text = {text_ + begin, taken_ - begin};
  token.begin = begin;
  token.end = taken_;
  return token;
}

void Lexer::skip_blanks_and_comments() {
  while (true) {
    const char c = peek();
    if (is_blank(c)) {
      take();
    } else if (c == '/' && peek_second() == '*') {
      skip_block_comment();
    } else if (c == '/' && peek_second() == '/') {
      while (!at_end() && peek() != '\n') {
        take();
      }
    } else {
      return;
    }
  }
}

void Lexer::skip_block_comment() {
  take();
  take();
  while (!at_end() && !(peek() == '*' && peek_second() == '/')) {
    take();
  }
  take();
  take();
}

TokenKind Lexer::take_token() {
  const char c = peek();
  if (c == '\n') {
    take();
    return TokenKind::line_end;
  }
  if (is_digit(c) || (c == '.' && is_digit(peek_second()))) {
    take_number();
    return TokenKind::number;
  }
  if (is_word_character(c)) {
    return take_word_or_raw_string();
  }
  if (c == '"' || c == '\'') {
    take_quoted();
    return TokenKind::literal;
  }
  take_punctuation();
  return TokenKind::punctuation;
}

TokenKind Lexer::take_word_or_raw_string() {
  const std::size_t begin = at_;
  while (is_word_character(peek())) {
    take();
  }
  const bool raw = peek() == '"' &&
                   token_from(begin, TokenKind::word).is_any({"R", "LR", "uR", "UR", "u8R"}) &&
                   take_raw_string();
  return raw ? TokenKind::literal : TokenKind::word;
}

// Splices mean nothing in a raw string, so this reads the text directly.
bool Lexer::take_raw_string() {
  constexpr std::size_t longest_delimiter = 16;
  const std::string_view text(text_, size_);
  const std::string_view head = text.substr(at_ + 1, longest_delimiter + 1);
  const std::size_t length = head.find_first_of("() \\\t\r\n");
  if (length == head.npos || head[length] != '(') {
    return false;
  }
  const std::string closer = ')' + std::string(head.substr(0, length)) + '"';
  const std::size_t found = text.find(closer, at_ + length + 2);
  taken_ = found == text.npos ? size_ : found + closer.size();
  at_ = after_splices(taken_);
  return true;
}

void Lexer::take_number() {
  while (is_word_character(peek()) || peek() == '.' ||
         (peek() == '\'' && is_word_character(peek_second()))) {
    take();
  }
}

// As for the compilers, a quote that is never closed, as in "#error don't", ends with its line.
void Lexer::take_quoted() {
  const char quote = peek();
  take();
  while (!at_end() && peek() != '\n' && !take_if(quote)) {
    if (take_if('\\') && peek() == '\n') {
      return;
    }
    take();
  }
}

void Lexer::take_punctuation() {
  const char first = peek();
  take();
  if (is_compound_operator(first, peek())) {
    take();
  }
}

}  // namespace pitfalls_sim::translate

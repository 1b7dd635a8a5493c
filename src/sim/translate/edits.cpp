#include "sim/translate/edits.hpp"

#include "sim/translate/lexer.hpp"

namespace pitfalls_sim::translate {
namespace {

/// Keeps words apart: a macro's name put into `return(*f)` must not join the keyword.
void append_apart(std::string& output, std::string_view text) {
  if (!output.empty() && !text.empty() && is_word_character(output.back()) &&
      is_word_character(text.front())) {
    output += ' ';
  }
  output += text;
}

/// A token that is removed may have been spliced from several lines.
void keep_lines_of(std::string& output, std::string_view removed) {
  for (const char c : removed) {
    if (c == '\n') {
      output += "\\\n";
    }
  }
}

}  // namespace

void Edits::insert_before(const Token& token, const std::string& text) {
  changes_[token.begin].before_next_token += text;
}

void Edits::insert_after(const Token& token, const std::string& text) {
  insert_at(token.end, text);
}

void Edits::insert_at(std::size_t offset, const std::string& text) {
  changes_[offset].after_previous_token += text;
}

void Edits::replace(const Token& token, const std::string& text) {
  replace_bytes(token.begin, token.end, text);
}

void Edits::erase(const Token& token) {
  const std::size_t next = text_.find_first_not_of(" \t", token.end);
  replace_bytes(token.begin, next == text_.npos ? text_.size() : next, "");
}

void Edits::erase(const Tokens& tokens, Range range) {
  for (Index at = range.begin; at < range.end; ++at) {
    erase(tokens[at]);
  }
}

void Edits::replace(const Tokens& tokens, Range range, const std::string& text) {
  for (Index at = range.begin; at < range.end; ++at) {
    const Token& token = tokens[at];
    const std::size_t next = text_.find_first_not_of(" \t", token.end);
    const bool only_blanks_to_next = at + 1 < range.end && next == tokens[at + 1].begin;
    replace_bytes(token.begin, only_blanks_to_next ? next : token.end,
                  at == range.begin ? text : "");
  }
}

void Edits::replace_bytes(std::size_t begin, std::size_t end, const std::string& text) {
  Change& change = changes_[begin];
  if (change.removed == 0) {
    change.removed = end - begin;
    change.replacement = text;
  }
}

std::string Edits::apply() const {
  std::string output;
  std::size_t done = 0;
  for (const auto& [offset, change] : changes_) {
    if (offset > done) {
      append_apart(output, text_.substr(done, offset - done));
      done = offset;
    }
    append_apart(output, change.after_previous_token);
    append_apart(output, change.before_next_token);
    append_apart(output, change.replacement);
    keep_lines_of(output, text_.substr(done, change.removed));
    done += change.removed;
  }
  append_apart(output, text_.substr(done));
  return output;
}

}  // namespace pitfalls_sim::translate

#include "sim/translate/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <stdexcept>

namespace pitfalls_sim::translate {
namespace {

[[noreturn]] void fail_to(const std::string& verb, const std::filesystem::path& path, int error) {
  throw std::runtime_error("cannot " + verb + ' ' + path.string() + ": " + std::strerror(error));
}

}  // namespace

std::string read_text(const std::filesystem::path& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) {
    fail_to("read", path, errno);
  }
  std::string text;
  char buffer[BUFSIZ];
  while (std::feof(file) == 0 && std::ferror(file) == 0) {
    text.append(buffer, std::fread(buffer, 1, sizeof buffer, file));
  }
  const int error = std::ferror(file) != 0 ? errno : 0;
  std::fclose(file);
  if (error != 0) {
    fail_to("read", path, error);
  }
  const std::string byte_order_mark = "\xEF\xBB\xBF";
  if (text.compare(0, byte_order_mark.size(), byte_order_mark) == 0) {
    text.erase(0, byte_order_mark.size());
  }
  // A compiler takes a lone carriage return as the end of a line.
  for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') {
      text[at] = '\n';
    }
  }
  return text;
}

void write_text(const std::filesystem::path& path, const std::string& text) {
  std::error_code left_for_fopen_to_report;
  std::filesystem::create_directories(path.parent_path(), left_for_fopen_to_report);
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) {
    fail_to("write", path, errno);
  }
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) != 0 || !written) {
    fail_to("write", path, errno);
  }
}

std::string as_string_literal(const std::string& path) {
  std::string literal = "\"";
  for (const char c : path) {
    if (c == '\n' || c == '\r') {
      literal += c == '\n' ? "\\n" : "\\r";
      continue;
    }
    // Two question marks could start a trigraph.
    if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?')) {
      literal += '\\';
    }
    literal += c;
  }
  return literal + '"';
}

std::string as_make_word(const std::string& path) {
  std::string word;
  std::size_t backslashes = 0;
  for (const char c : path) {
    if (c == ' ' || c == '\t') {
      word.append(backslashes + 1, '\\');
    } else if (c == '#' || c == ':') {
      word += '\\';
    } else if (c == '$') {
      word += '$';
    }
    word += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return word;
}

}  // namespace pitfalls_sim::translate

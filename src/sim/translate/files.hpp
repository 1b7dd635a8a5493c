// Reading and writing files, and spelling their paths for the compiler and for Make.
#pragma once

#include <filesystem>
#include <string>

namespace pitfalls_sim::translate {

/// Without a byte-order mark. Throws std::runtime_error, with the path and the reason.
std::string read_text(const std::filesystem::path& path);

/// Makes the folder if need be. Throws std::runtime_error, with the path and the reason.
void write_text(const std::filesystem::path& path, const std::string& text);

std::string as_string_literal(const std::string& path);
std::string as_make_word(const std::string& path);

}  // namespace pitfalls_sim::translate

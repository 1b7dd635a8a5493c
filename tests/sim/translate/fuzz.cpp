// What must hold for any bytes. The property tests ask this too. To fuzz, from the checkout's root:
//   clang++ -std=c++17 -O1 -g -fsanitize=fuzzer,address,undefined -Isrc
//   tests/sim/translate/fuzz.cpp
//     $(ls src/sim/translate/*.cpp | grep -v main.cpp) -o fuzz && ./fuzz
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "translated.hpp"

namespace pitfalls_sim::translate {
namespace {

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != text.npos;
}

auto count_of(char c, std::string_view text) {
  return std::count(text.begin(), text.end(), c);
}

bool may_hold_launch(std::string_view text) {
  return count_of('<', text) >= 3 && count_of('>', text) >= 3;
}

bool may_hold_cuda(std::string_view text) {
  return may_hold_launch(text) || holds(text, "__") || holds(text, "asm") || holds(text, "ragma") ||
         holds(text, "include");
}

}  // namespace

std::string broken_promise(std::string_view text) {
  const std::string output = translated(text);
  if (!may_hold_launch(text) && with_launches_rewritten(text) != text) {
    return "the launch pass changed text with no launch";
  }
  if (!may_hold_cuda(text) && output != text) {
    return "text with no CUDA changed";
  }
  if (!holds(text, "__CUDA_ARCH__") && count_of('\n', output) != count_of('\n', text)) {
    return "the number of lines changed";
  }
  return {};
}

}  // namespace pitfalls_sim::translate

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string broken =
      pitfalls_sim::translate::broken_promise({reinterpret_cast<const char*>(data), size});
  if (!broken.empty()) {
    std::fprintf(stderr, "%s\n", broken.c_str());
    std::abort();
  }
  return 0;
}

#include "check/setting.hpp"

#include <cstdlib>
#include <string>

#include "check/backend.hpp"

namespace check {
namespace {

std::uint64_t seeds_done = 0;

std::uint64_t number_or_one(const char* variable) {
  const char* text = std::getenv(variable);
  return text == nullptr ? 1 : std::stoull(text);
}

}  // namespace

std::uint64_t seed() {
  return number_or_one("PITFALLS_SEED") + seeds_done;
}

bool advance_seed() {
  return ++seeds_done < number_or_one("PITFALLS_SEED_COUNT");
}

bool on_gpu() {
  static const bool is_gpu = backend::open().is_gpu;
  return is_gpu;
}

bool on_simulator() {
  static const bool is_simulated = backend::open().simulator != nullptr;
  return is_simulated;
}

bool under_sanitizer() {
  return std::getenv("PITFALLS_UNDER_SANITIZER") != nullptr;
}

}  // namespace check

#include "check/runtime/poison.hpp"

#include <atomic>

namespace check {
namespace {

std::atomic<int> pauses = 0;

}  // namespace

NoPoison::NoPoison() {
  ++pauses;
}

NoPoison::~NoPoison() {
  --pauses;
}

bool NoPoison::is_in_force() {
  return pauses > 0;
}

}  // namespace check

/// @file
/// In a check, fresh device, managed and pinned memory is filled with poison, so that code which
/// counts on it being zero fails every time. It is not while a record is kept or the sanitizer
/// runs. The simulator poisons fresh memory by itself, always.
#pragma once

namespace check {

/// While one lives, an allocation does nothing extra: poisoning takes time and waits for a stream.
class NoPoison {
 public:
  NoPoison();
  ~NoPoison();
  NoPoison(const NoPoison&) = delete;
  NoPoison& operator=(const NoPoison&) = delete;

  static bool is_in_force();
};

}  // namespace check

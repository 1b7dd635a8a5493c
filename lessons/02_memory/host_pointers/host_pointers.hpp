/// @file
/// A list of words that is uploaded once and searched many times.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

/// Words whose characters are held in device memory.
class DeviceWords {
 public:
  virtual ~DeviceWords() = default;

  /// How often `letter` occurs in each word. Each call counts on the device, from the characters
  /// that are then at address_of().
  virtual std::vector<int> count(char letter) const = 0;

  /// The device address of a word's first character, for other kernels to read it from.
  virtual const char* address_of(std::size_t word) const = 0;
};

/// Copies the words to the device. The caller is free to change or destroy them afterwards.
///
/// Words of up to 31 characters always fit. A longer one is kept whole, or refused with
/// `std::length_error`; it is never cut short. A word may be empty. Its characters, and the letter
/// that is counted, may be any but '\0'.
std::unique_ptr<DeviceWords> upload_words(const std::vector<std::string>& words);

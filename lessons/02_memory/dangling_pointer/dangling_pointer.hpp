/// @file
/// A price list that stays on the device, for many algorithms to use.
#pragma once

#include <memory>
#include <vector>

/// Prices, in cents, that are held in device memory for as long as this object lives, and no
/// longer.
class DevicePrices {
 public:
  virtual ~DevicePrices() = default;

  /// The device address of the first price. Device code may read and change the prices through it.
  virtual int* data() = 0;

  /// The prices as they are on the device now.
  /// Work that the caller queued earlier on the default stream comes first.
  virtual std::vector<int> download() const = 0;
};

/// Copies the prices to the device. Any number of lists may live at once, each with its own memory.
///
/// A price may be any int. When the call returns, the copy is done or is queued on the default
/// stream, and the caller is free to change `prices`.
std::unique_ptr<DevicePrices> upload_prices(const std::vector<int>& prices);

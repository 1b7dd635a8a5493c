/// @file
/// Keeps a shop's prices where its kernels can read them.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

/// Prices in cents, in device memory. It starts empty.
class PriceTable {
 public:
  PriceTable();
  ~PriceTable();

  /// Replaces the table with `prices`, which may be more or fewer than before.
  ///
  /// They have arrived when the call returns. It takes only a few transfers and kernels, at most 8
  /// of each kind, and more prices take no more of them.
  void load(const std::vector<int>& prices);

  /// The number of prices.
  std::size_t size() const;

  /// The device address of the first price, good until the next load().
  const int* device_prices() const;

 private:
  struct Storage;
  std::unique_ptr<Storage> storage_;
};

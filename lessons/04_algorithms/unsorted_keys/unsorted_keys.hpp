/// @file
/// Adds up a day's sales.
#pragma once

#include <vector>

/// Two columns of one length: `units[i]` were sold of `products[i]`.
struct Sales {
  std::vector<int> products;
  std::vector<int> units;
};

/// One row for each product that occurs in `sales`, with the sum of its units, in rising order of
/// product. Computed on the device.
///
/// A product is any `int` that is not negative. Returned goods count as negative units. For each
/// product, the units sold add up to a number that fits in an `int`, and so do the units returned.
Sales totals_by_product(const Sales& sales);

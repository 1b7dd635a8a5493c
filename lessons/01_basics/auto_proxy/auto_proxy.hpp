/// @file
/// Works out who plays when at a festival.
#pragma once

#include <cstddef>
#include <vector>

/// Two places in the running order, counted from 0. They may be the same place.
struct Trade {
  std::size_t first;
  std::size_t second;
};

/// Numbers the acts from 1 to `act_count` on the device, and returns their order after the trades.
///
/// Each trade, in turn, swaps the acts that are in its two places. Both are below `act_count`,
/// which fits in an int.
std::vector<int> running_order(std::size_t act_count, const std::vector<Trade>& trades);

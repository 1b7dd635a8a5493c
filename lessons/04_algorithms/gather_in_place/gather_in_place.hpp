/// @file
/// Puts a playlist in a new order.
#pragma once

#include <vector>

/// Rearranges the tracks on the device, so that place `i` holds the track that was at `order[i]`.
///
/// A track is any `int`. `order` is as long as `tracks`, and names each place once.
void reorder(std::vector<int>& tracks, const std::vector<int>& order);

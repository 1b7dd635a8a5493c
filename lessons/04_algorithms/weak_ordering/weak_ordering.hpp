/// @file
/// Orders a game's leaderboard.
#pragma once

#include <vector>

/// One finished game. The player is any `int`, and the score is any that is not negative.
struct Entry {
  int player;
  int score;
};

/// Sorts the entries on the device, highest score first. Those with equal scores keep their order.
void rank_entries(std::vector<Entry>& entries);

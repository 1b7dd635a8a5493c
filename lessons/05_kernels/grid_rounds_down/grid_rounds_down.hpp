/// @file
/// Gives every player of a game the same bonus.
#pragma once

/// Adds `bonus` to each of the `count` scores, on the GPU, and touches nothing else.
///
/// `scores` is a device address, and `count` is from 0 to a billion. Scores and the bonus may be
/// negative, and every new score fits in an int. The work is queued on the default stream.
void add_bonus(int* scores, int count, int bonus);

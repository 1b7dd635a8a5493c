/// @file
/// Smooths a level meter, so that a short peak stays visible.
#pragma once

#include <vector>

/// For each level, the highest of it and its two neighbours, computed by a kernel. The first and
/// the last have one neighbour. A level may be any int.
///
/// The levels go to the device once and the peaks come back once. Nothing else is transferred.
std::vector<int> hold_peaks(std::vector<int> levels);

/// @file
/// Brightens a grey photo and saves it.
#pragma once

#include <functional>
#include <vector>

/// Host code that writes `count` pixels to a file.
using Saver = std::function<void(const int* pixels, int count)>;

/// Adds `amount` to every pixel in a kernel, stopping at 255, then calls `save` once with the
/// result. `pixels` holds the result too. An empty photo is not saved.
///
/// A pixel, and `amount`, may be anything from minus to plus one billion.
void brighten_and_save(std::vector<int>& pixels, int amount, const Saver& save);

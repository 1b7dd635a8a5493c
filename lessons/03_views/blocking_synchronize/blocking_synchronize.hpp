/// @file
/// One frame of a video player.
#pragma once

#include <functional>
#include <vector>

/// The host's share of a frame. Both parts must run on the thread that calls play_frame().
struct Player {
  std::function<void()> mix_audio;  ///< Takes a while, and has no use for the pixels.
  std::function<void(const std::vector<int>& pixels)> show;
};

/// Fades `pixels` to `percent` of their brightness in a kernel, mixes the audio, and shows them.
///
/// The kernel is a `parallel_for_each` on views. The audio is mixed while the faded pixels are on
/// their way back from the device. With no pixels, nothing happens.
///
/// Each pixel becomes `pixel * percent / 100`, as ints divide. A pixel is from 0 to 20 million, and
/// `percent` from 0 to 100.
void play_frame(std::vector<int>& pixels, int percent, const Player& player);

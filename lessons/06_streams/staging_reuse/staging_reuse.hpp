/// @file
/// Uploads a video clip as it is decoded.
#pragma once

#include <cuda_runtime.h>

#include <cstddef>
#include <functional>

/// Frames of one size, one after the other in device memory.
struct Clip {
  int* pixels;
  std::size_t frames;
  std::size_t frame_size;  ///< in pixels, at least 1
};

/// Writes the pixels of one frame, counted from 0, to host memory.
using Decoder = std::function<void(std::size_t frame, int* pixels)>;

/// Fills the clip, by copies on `stream` and on no other. When it returns, every frame has arrived.
///
/// `decode` is called once for each frame, in order, on the caller's thread. `staging` is pinned
/// host memory for one frame, to use freely. The stream may be non-blocking or the default one,
/// and may be busy. A clip may have no frames.
void upload_clip(Clip clip, const Decoder& decode, int* staging, cudaStream_t stream);

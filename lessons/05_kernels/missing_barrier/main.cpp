#include <iostream>
#include <numeric>
#include <pitfalls/device_buffer.hpp>
#include <pitfalls/device_size.hpp>
#include <vector>

#include "missing_barrier.hpp"

int main() {
  constexpr int rows = sized_for_device(1000);
  for (const int width : {32, 1024}) {
    const int count = rows * width;
    std::vector<int> picture(count);
    std::iota(picture.begin(), picture.end(), 1);
    const DeviceBuffer<int> pixels(picture);
    mirror(pixels.data(), rows, width);

    const std::vector<int> mirrored = pixels.to_host();
    int wrong = 0;
    for (int i = 0; i < count; ++i) {
      const int x = i % width;
      wrong += mirrored[i] == picture[i - x + (width - 1 - x)] ? 0 : 1;
    }
    std::cout << "Width " << width << ": " << wrong << " of " << count << " pixels are wrong\n";
  }
}

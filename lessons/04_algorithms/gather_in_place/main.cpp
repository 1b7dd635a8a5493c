#include <cstddef>
#include <iostream>
#include <numeric>
#include <pitfalls/device_size.hpp>
#include <vector>

#include "gather_in_place.hpp"

int main() {
  std::vector<int> tracks = {10, 20, 30, 40};
  reorder(tracks, {3, 2, 1, 0});
  std::cout << "10 20 30 40 reversed:";
  for (const int track : tracks) {
    std::cout << ' ' << track;
  }

  tracks.resize(sized_for_device(4'000'000));
  std::iota(tracks.begin(), tracks.end(), 0);
  const std::vector<int> backwards(tracks.rbegin(), tracks.rend());
  reorder(tracks, backwards);
  std::size_t misplaced = 0;
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    misplaced += tracks[i] == backwards[i] ? 0 : 1;
  }
  std::cout << "\nOf " << tracks.size() << " reversed tracks, " << misplaced << " are wrong.\n";
}

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <pitfalls/amp/observer.hpp>
#include <pitfalls/device_size.hpp>
#include <thread>
#include <vector>

#include "blocking_synchronize.hpp"

namespace amp = pitfalls::amp;

namespace {

using Clock = std::chrono::steady_clock;

// Prints what happens after the kernel, with the time since it ended.
class Timeline : public amp::Observer {
 public:
  void print(const char* what) const {
    const std::chrono::duration<double, std::milli> elapsed = Clock::now() - kernel_end_;
    std::printf("%6.1f ms  %s\n", elapsed.count(), what);
  }

  void before_download(int /*buffer*/) override { print("download begins"); }

  void after(const amp::Step& step) override {
    if (step.action == amp::Action::kernel) {
      kernel_end_ = Clock::now();
    } else if (step.action == amp::Action::download) {
      print("download ends");
    }
  }

 private:
  Clock::time_point kernel_end_ = Clock::now();
};

}  // namespace

int main() {
  Timeline timeline;
  const amp::Subscription subscription(timeline);

  Player player;
  player.mix_audio = [&] {
    timeline.print("audio begins");
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    timeline.print("audio ends");
  };
  player.show = [&](const std::vector<int>& pixels) {
    timeline.print("frame shown");
    std::printf("Its last pixel, 200 faded to 50%%, is %d.\n", pixels.back());
  };

  std::vector<int> pixels(std::size_t{7680} * sized_for_device(4320), 200);
  play_frame(pixels, 50, player);
}

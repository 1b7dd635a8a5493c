#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdio>
#include <mutex>
#include <pitfalls/amp/observer.hpp>
#include <pitfalls/device_size.hpp>
#include <pitfalls/speed_report.hpp>
#include <set>
#include <string>
#include <thread>
#include <vector>

#include "blocking_synchronize.hpp"

namespace amp = pitfalls::amp;

namespace {

using Clock = std::chrono::steady_clock;

// Prints what happens after the kernel, and on a GPU, the time since it ended.
class Timeline : public amp::Observer {
 public:
  void print(const std::string& what) {
    const std::lock_guard lock(mutex_);
    if (times_are_real) {
      const std::chrono::duration<double, std::milli> elapsed = Clock::now() - kernel_end_;
      std::printf("%6.1f ms  ", elapsed.count());
    }
    std::printf("%s\n", what.c_str());
    printed_.insert(what);
    changed_.notify_all();
  }

  // Work on the simulator has no length of its own, so there it lasts until `what`, if that comes.
  void allow_for(const std::string& what) {
    std::unique_lock lock(mutex_);
    const std::chrono::milliseconds patience(times_are_real ? 0 : 500);
    changed_.wait_for(lock, patience, [&] { return printed_.count(what) > 0; });
  }

  bool has_printed(const std::string& what) {
    const std::lock_guard lock(mutex_);
    return printed_.count(what) > 0;
  }

  void before_download(int /*buffer*/) override {
    print("download begins");
    allow_for("audio ends");
  }

  void after(const amp::Step& step) override {
    if (step.action == amp::Action::kernel) {
      kernel_end_ = Clock::now();
    } else if (step.action == amp::Action::download) {
      print("download ends");
    }
  }

 private:
  Clock::time_point kernel_end_ = Clock::now();
  std::mutex mutex_;
  std::condition_variable changed_;
  std::set<std::string> printed_;
};

}  // namespace

int main() {
  Timeline timeline;
  const amp::Subscription subscription(timeline);

  bool audio_waited = false;
  Player player;
  player.mix_audio = [&] {
    timeline.allow_for("download begins");
    audio_waited = timeline.has_printed("download ends");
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
  std::printf("The audio began %s the download ended.\n", audio_waited ? "after" : "before");
}

#include "check/check.hpp"

#include <atomic>
#include <chrono>
#include <optional>
#include <thread>

#include "blocking_synchronize.hpp"
#include "check/views.hpp"

namespace {

using Progress = check::DownloadGate::Progress;

// Plays a frame and checks what was shown. Returns how far the download was as the audio began.
std::optional<Progress> expect_faded(const std::vector<int>& frame, int percent,
                                     std::chrono::milliseconds patience = {}) {
  std::vector<int> expected = frame;
  for (int& pixel : expected) {
    pixel = pixel * percent / 100;
  }

  check::DownloadGate gate;
  std::vector<Progress> at_audio;
  std::vector<std::thread::id> audio_threads;
  std::vector<std::thread::id> show_threads;
  std::vector<int> shown;
  bool shown_early = false;
  Player player;
  player.mix_audio = [&] {
    at_audio.push_back(gate.meet_download(patience));
    audio_threads.push_back(std::this_thread::get_id());
  };
  player.show = [&](const std::vector<int>& pixels) {
    shown_early = !gate.downloaded();
    show_threads.push_back(std::this_thread::get_id());
    shown.insert(shown.end(), pixels.begin(), pixels.end());
    gate.open();
  };
  std::vector<int> pixels = frame;
  play_frame(pixels, percent, player);

  check::expect_equal(expected, shown,
                      {check::input("percent", percent), check::input("input", frame),
                       check::cause_if(shown_early && shown == frame,
                                       "the frame was shown before its download had ended, and "
                                       "nothing had waited for that end")});
  check::expect_equal(
      expected, pixels,
      {check::cause("the frame that was shown is right, but pixels was not faded")});
  if (frame.empty()) {
    check::expect(audio_threads.empty() && show_threads.empty(),
                  "With no pixels, the player must not be called.");
    return std::nullopt;
  }
  check::expect(audio_threads == std::vector{std::this_thread::get_id()},
                "The audio must be mixed once, on the thread that calls play_frame.");
  check::expect(show_threads == audio_threads,
                "The frame must be shown once, on the thread that calls play_frame.");
  return at_audio.front();
}

void expect_random_faded(std::size_t size) {
  const std::vector<int> frame = check::random_integers(size, 1, 255);
  expect_faded(frame, static_cast<int>(check::random_integer(10, 90)));
}

// Counts the bytes that come down on other threads, where they need not hold the host up.
struct Background : pitfalls::amp::Observer {
  void after(const pitfalls::amp::Step& step) override {
    if (step.action == pitfalls::amp::Action::download && std::this_thread::get_id() != host) {
      bytes += step.bytes;
    }
  }

  std::thread::id host = std::this_thread::get_id();
  std::atomic<std::size_t> bytes = 0;
};

void expect_overlap(std::size_t size) {
  Background background;
  const pitfalls::amp::Subscription subscription(background);
  const std::optional<Progress> download = expect_faded(
      check::patterned(size, check::random_integers(1009, 1, 255)), 50, std::chrono::seconds(2));
  check::expect(
      download == Progress::running,
      "The pixels are right, but the audio and the download did not overlap.",
      {check::cause_if(download == Progress::awaited,
                       "the host waited for the download first, with its own work still to do"),
       check::cause("the audio was mixed before the download had begun")});
  check::expect(background.bytes >= size * sizeof(int),
                fmt::format("The audio overlapped the download of only {} of the frame's {}.",
                            background.bytes.load(), check::counted(size * sizeof(int), "byte")));
}

}  // namespace

TEST_CASE("the example") {
  expect_faded({200, 100, 50}, 50);
}

TEST_CASE("the audio is mixed during the download") {
  expect_overlap(3);
  expect_overlap(check::large_size(20'000));
}

TEST_CASE("a slow download is waited for") {
  check::expect_slow_download_awaited([] {
    std::vector<int> pixels = {200, 100, 50};
    std::vector<int> shown;
    play_frame(pixels, 50, {[] {}, [&](const std::vector<int>& frame) { shown = frame; }});
    return shown == std::vector{100, 50, 25};
  });
}

// 29 and 53 percent of 100 come out one short in floating point.
TEST_CASE("any pixels and percentage") {
  for (const int percent : {0, 29, 53, 100}) {
    expect_faded({0, 1, 100, 255, 256, 65'536, 16'777'217, 20'000'000}, percent);
  }
}

TEST_CASE("random frames of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_random_faded(size);
  }
}

TEST_CASE("the fade runs on the device") {
  check::expect_view_kernels(1, [] { expect_random_faded(33); });
  check::expect_work_on_gpu([] { expect_random_faded(check::large_size(20'000)); });
}

TEST_CASE("a very large frame") {
  check::past_the_caps(7 * sizeof(int), expect_overlap);
}

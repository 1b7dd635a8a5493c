#include "check/check.hpp"

#include "check/results.hpp"
#include "check/views.hpp"
#include "missing_refresh.hpp"

namespace {

std::vector<int> on_screen(std::vector<int> positions, int camera) {
  for (int& position : positions) {
    position -= camera;
  }
  return positions;
}

void expect_played(const std::vector<int>& start, int camera, int frames,
                   const std::vector<int>& speeds) {
  const Physics physics = [&](int* positions, int count) {
    check::expect(static_cast<std::size_t>(count) == start.size(),
                  fmt::format("The physics was given {} of {} sprites.", count, start.size()));
    std::transform(positions, positions + count, speeds.begin(), positions, std::plus<>{});
  };
  Scene expected{{}, start};
  for (int frame = 0; frame < frames; ++frame) {
    expected.drawn_at = on_screen(expected.positions, camera);
    physics(expected.positions.data(), static_cast<int>(start.size()));
  }

  int steps = 0;
  const Scene actual = play(start, camera, frames, [&](int* positions, int count) {
    ++steps;
    physics(positions, count);
  });

  const bool screen_froze = frames > 1 && actual.drawn_at == on_screen(start, camera);
  const bool host_is_right = actual.positions == expected.positions;
  const auto notes = [&](const std::string& result) {
    return check::Notes{
        check::input("result", result),
        check::input("frames", frames),
        check::input("camera", camera),
        check::input("start", start),
        check::input("speed", speeds),
        check::cause_if(screen_froze && host_is_right,
                        "the sprites moved on the host, but every kernel drew the first upload"),
        check::cause_if(screen_froze,
                        "the view never learnt of the raw writes, so every kernel drew the first "
                        "upload, and downloading that undid the physics"),
        check::cause_if(actual.drawn_at == on_screen(expected.positions, camera),
                        "the physics ran before the frame was drawn")};
  };
  check::expect_equal(expected.drawn_at, actual.drawn_at, notes("drawn_at"));
  check::expect_equal(expected.positions, actual.positions, notes("positions"));
  check::expect(
      steps == (start.empty() ? 0 : frames),
      fmt::format("With {} and {}, the physics ran {}.", check::counted(start.size(), "sprite"),
                  check::counted(frames, "frame"), check::counted(steps, "time")));
}

void expect_random_played(std::size_t sprites, int frames) {
  const std::vector<int> start = check::random_integers(sprites, -1000, 1000);
  const std::vector<int> speeds = check::random_integers(sprites, 1, 50);
  expect_played(start, static_cast<int>(check::random_integer(-100, 100)), frames, speeds);
}

// Counts the bytes that were uploaded before the latest kernel.
struct Drawing : pitfalls::amp::Observer {
  void after(const pitfalls::amp::Step& step) override {
    if (step.action == pitfalls::amp::Action::upload) {
      uploaded += step.bytes;
    } else if (step.action == pitfalls::amp::Action::kernel) {
      drawn_from = uploaded;
    }
  }

  std::size_t uploaded = 0;
  std::size_t drawn_from = 0;
};

}  // namespace

TEST_CASE("the example") {
  expect_played({2}, 0, 4, {2});
}

TEST_CASE("a single frame") {
  expect_random_played(7, 1);
}

TEST_CASE("sprites that stand still, go back or are far away") {
  constexpr int billion = 1'000'000'000;
  const std::size_t kernels = check::record_views([] {
                                expect_played({5, 5, 5}, 5, 3, {0, 0, 0});
                              }).count(check::Event::Kind::kernel);
  check::expect(kernels >= 3, "For 3 frames in which no sprite moved, parallel_for_each ran " +
                                  check::counted(kernels, "time") +
                                  ". A kernel has to draw every frame.");
  expect_played({5, 5, 5}, 0, 3, {0, -7, 0});
  expect_played({5, 5, 5}, -1, 3, {0, 2, -2});
  expect_played({-billion, billion, 16'777'217}, billion, 3, {1, -1, 1});
  expect_played({-billion, billion, 16'777'217}, -billion, 3, {1, -1, 1});
}

TEST_CASE("a slow download is waited for") {
  check::expect_slow_download_awaited([] {
    const Scene scene = play({2}, 0, 4, [](int* positions, int /*count*/) { *positions += 2; });
    return scene.drawn_at == std::vector{8} && scene.positions == std::vector{10};
  });
}

TEST_CASE("a long game") {
  expect_random_played(7, check::under_sanitizer() ? 20 : 300);
}

TEST_CASE("random games of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_random_played(size, static_cast<int>(check::random_integer(2, 9)));
  }
}

TEST_CASE("every frame is drawn on the device") {
  check::expect_view_kernels(5, [] { expect_random_played(33, 5); });
  check::expect_work_on_gpu([] { expect_random_played(check::large_size(20'000), 2); });

  // The physics moves each sprite by its first position, so the last frame draws it at twice that.
  const std::vector<int> start = check::random_integers(1025, -1000, 1000);
  std::vector<int> last = start;
  std::transform(last.begin(), last.end(), start.begin(), last.begin(), std::plus<>{});
  check::expect_computed_on_gpu("the places on the screen", {on_screen(last, 77)},
                                [&] { expect_played(start, 77, 2, start); });
}

// The scene shows the last frame alone, so the others are judged by what was uploaded for them.
TEST_CASE("every frame gets new positions") {
  const std::vector<int> start = check::random_integers(33, -1000, 1000);
  Drawing drawing;
  const pitfalls::amp::Subscription subscription(drawing);
  int frame = 0;
  play(start, 10, 9, [&](int* positions, int count) {
    ++frame;
    check::expect(
        drawing.drawn_from >= start.size() * sizeof(int),
        fmt::format("In frame {} of 9, no kernel was given that frame's positions.", frame),
        {check::cause_if(drawing.uploaded == 0,
                         "some kernels drew old positions, as the view was not told of every step "
                         "of the physics")});
    drawing.uploaded = drawing.drawn_from = 0;
    for (int i = 0; i < count; ++i) {
      positions[i] += static_cast<int>(check::random_integer(1, 50));
    }
  });
}

TEST_CASE("very many sprites") {
  check::past_the_caps(14 * sizeof(int), [](std::size_t size) {
    expect_played(check::patterned(size, check::random_integers(1009, 100, 1000)), 10, 1,
                  check::patterned(size, check::random_integers(1013, 1, 50)));
  });
}

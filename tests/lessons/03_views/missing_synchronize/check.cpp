#include "check/check.hpp"

#include "check/results.hpp"
#include "check/views.hpp"
#include "missing_synchronize.hpp"

namespace {

void expect_brightened(const std::vector<int>& photo, int amount) {
  std::vector<int> expected = photo;
  for (int& pixel : expected) {
    pixel = std::min(pixel + amount, 255);
  }

  std::vector<int> pixels = photo;
  std::vector<int> saved;
  std::size_t saves = 0;
  check::DownloadGate gate;  // A download that nobody waits for must not arrive in time by luck.
  brighten_and_save(pixels, amount, [&](const int* first, int count) {
    ++saves;
    saved.insert(saved.end(), first, first + count);
    gate.open();
  });

  const auto notes = [&](const std::string& result) {
    return check::Notes{
        check::input("result", result), check::input("amount", amount),
        check::input("input", photo),
        check::cause_if(saved == photo && pixels == expected,
                        "the old pixels were saved while the results were still on the device, and "
                        "came back only afterwards"),
        check::cause_if(pixels == photo,
                        "the kernel's results never reached the vector: they were dropped, or went "
                        "to a copy")};
  };
  check::expect(saves == (photo.empty() ? 0 : 1),
                fmt::format("A photo of {} was saved {}.", check::counted(photo.size(), "pixel"),
                            check::counted(saves, "time")));
  check::expect_equal(expected, saved, notes("saved"));
  check::expect_equal(expected, pixels, notes("pixels"));
}

void expect_random_brightened(std::size_t size) {
  const std::vector<int> photo = check::random_integers(size, 0, 254);
  expect_brightened(photo, static_cast<int>(check::random_integer(1, 100)));
}

}  // namespace

TEST_CASE("the example") {
  expect_brightened({10, 20, 250}, 50);
}

TEST_CASE("a slow download is waited for") {
  check::expect_slow_download_awaited([] {
    std::vector<int> pixels = {10, 20, 250};
    std::vector<int> saved;
    brighten_and_save(pixels, 50,
                      [&](const int* first, int count) { saved.assign(first, first + count); });
    return saved == std::vector{60, 70, 255};
  });
}

TEST_CASE("any pixels and amount") {
  constexpr int billion = 1'000'000'000;
  for (const int amount : {0, 1, -1, 255, 256, -300, billion, -billion}) {
    expect_brightened({0, 1, 254, 255, 256, -1, -16'777'217, billion, -billion}, amount);
  }
}

TEST_CASE("random photos of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_random_brightened(size);
  }
}

TEST_CASE("the work runs on the device") {
  check::expect_work_on_gpu([] { expect_random_brightened(check::large_size(20'000)); });

  // Every fourth pixel stops at 255.
  std::vector<int> photo = check::random_integers(check::large_size(20'000), 0, 200);
  std::vector<int> brighter(photo.size());
  for (std::size_t i = 0; i < photo.size(); ++i) {
    photo[i] = i % 4 == 3 ? 250 : photo[i];
    brighter[i] = std::min(photo[i] + 50, 255);
  }
  check::expect_computed_on_gpu("the finished pixels", {brighter},
                                [&] { expect_brightened(photo, 50); });
}

TEST_CASE("a very large photo") {
  check::past_the_caps(7 * sizeof(int), [](std::size_t size) {
    expect_brightened(check::patterned(size, check::random_integers(1009, 0, 204)), 50);
  });
}

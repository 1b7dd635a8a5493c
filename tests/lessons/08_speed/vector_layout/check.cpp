#include "check/check.hpp"

#include "vector_layout.hpp"

#include <cuda_runtime.h>

inline std::string show(const Vec3& v) {
  return fmt::format("({:.12g}, {:.12g}, {:.12g})", v.x, v.y, v.z);
}

namespace {

using Kind = check::Event::Kind;

auto within(double tolerance) {
  return [=](const Vec3& a, const Vec3& b) {
    return check::is_near(a.x, b.x, tolerance) && check::is_near(a.y, b.y, tolerance) &&
           check::is_near(a.z, b.z, tolerance);
  };
}

std::vector<Vec3> random_vectors(std::size_t count, double largest = 100) {
  const auto number = [=] { return check::random_real(-largest, largest); };
  return check::generate(count, [=] { return Vec3{number(), number(), number()}; });
}

void expect_vectors(const std::vector<Vec3>& expected, const Normals& normals,
                    const std::vector<Vec3>& input) {
  const std::vector<Vec3> actual = normals.to_host();
  const bool is_close =
      std::equal(expected.begin(), expected.end(), actual.begin(), actual.end(), within(1e-6));
  check::expect_same(
      expected, actual, within(1e-12),
      {check::input("input", input),
       check::cause_if(is_close, "only about 7 digits agree, as in single precision")});
}

std::vector<Vec3> directions_of(std::vector<Vec3> vectors) {
  for (Vec3& v : vectors) {
    const double length = std::hypot(v.x, v.y, v.z);
    v = length == 0 ? v : Vec3{v.x / length, v.y / length, v.z / length};
  }
  return vectors;
}

void expect_normalized(const std::vector<Vec3>& vectors) {
  Normals normals(vectors);
  expect_vectors(vectors, normals, vectors);
  normals.normalize();
  expect_vectors(directions_of(vectors), normals, vectors);
}

}  // namespace

TEST_CASE("the example") {
  expect_normalized({{1, 2, 3}, {4, 5, 6}, {0, 0, 0}});
}

TEST_CASE("random vectors of many sizes") {
  for (const std::size_t size : check::edge_sizes) {
    expect_normalized(random_vectors(size));
  }
}

TEST_CASE("very short and very long vectors, and those along an axis") {
  for (const double largest : {1e-140, 1e-10, 1e140}) {
    expect_normalized(random_vectors(33, largest));
  }
  expect_normalized({{1e-150, 0, 0}, {0, -8e-151, 8e-151}, {0, 0, -1e150}, {7e149, 7e149, 1e-150}});
  expect_normalized({{-2, 0, 0}, {0, 3, 0}, {0, 0, -4}, {1, 1, -2}, {1 + 1e-9, 0, 0}});
}

TEST_CASE("two models side by side") {
  const std::vector<Vec3> vectors = random_vectors(33);
  Normals normals(vectors);
  expect_normalized(random_vectors(257));
  expect_vectors(vectors, normals, vectors);
  normals.normalize();
  normals.normalize();
  expect_vectors(directions_of(vectors), normals, vectors);
}

TEST_CASE("24 bytes for each vector") {
  const std::size_t count = check::large_size(check::on_gpu() ? 2'000'000 : 50'000);
  const std::vector<Vec3> vectors = random_vectors(count);
  std::optional<Normals> normals;
  const auto record = check::record([&] {
    normals.emplace(vectors);
    normals->normalize();
    normals->to_host();
  });
  expect_vectors(directions_of(vectors), *normals, vectors);
  if (!record) {
    return;
  }
  const std::uint64_t held = record->held_bytes();
  const std::string seen =
      fmt::format("{} hold {} of device memory, {} each", check::counted(count, "vector"),
                  check::counted(held, "byte"), held / count);
  check::expect(
      held >= count * sizeof(Vec3), seen + "; they need 24.",
      {check::cause("they are kept in host memory, and pinned memory is the host's too")});
  // Most of a byte each to spare, for allocations that are rounded up.
  check::expect(
      held < count * (sizeof(Vec3) + 1), seen + "; 24 would do.",
      {check::cause_if(held >= 2 * count * sizeof(Vec3),
                       "a second copy of them is kept, by the constructor or by to_host()"),
       check::cause("the stored type has padding, which is moved with the rest")});
}

// Only the simulator runs work so late that work on another stream shows every time.
TEST_CASE("the work is on the default stream") {
  if (!check::on_simulator()) {
    return;
  }
  Normals normals(random_vectors(257));
  std::uint64_t waited_ns = 0;
  const auto record = check::record([&] {
    normals.normalize();
    cudaStreamSynchronize(nullptr);
    waited_ns = check::now_ns();
  });
  const check::SimulatorDecides decides;
  for (const check::Event& kernel : record.value_or(check::Record{}).of(Kind::kernel)) {
    check::expect(kernel.start_ns <= waited_ns,
                  "A wait for the default stream ended before the kernel of normalize() had run.",
                  {check::cause("it was launched on another stream")});
  }
}

TEST_CASE("the work runs on the GPU, in place") {
  Normals normals(random_vectors(check::large_size(20'000)));
  if (const auto record = check::record([&] { normals.normalize(); })) {
    for (const Kind kind : {Kind::allocation, Kind::upload, Kind::download}) {
      check::expect(record->count(kind) == 0,
                    "normalize() made " + check::summary(*record, kind) + "; it needs none.");
    }
  }
  check::expect_work_on_gpu([&] { normals.normalize(); });
}

TEST_CASE("millions of vectors") {
  check::past_the_caps(check::on_gpu() ? 64 : 144, [](std::size_t size) {
    // The simulator would take seconds over the larger size, and has no room for 2^24 vectors.
    if (check::on_simulator() && size > 2'000'000) {
      return;
    }
    const std::vector<Vec3> pattern = random_vectors(1009);
    Normals normals(check::patterned(size, pattern));
    normals.normalize();
    const std::vector<Vec3> actual = normals.to_host();
    check::expect_same(check::patterned(size, directions_of(pattern)), actual, within(1e-12));
  });
}

#include "check/check.hpp"

#include "by_value_functor.hpp"
#include "check/results.hpp"

static std::string show(const Vec4& v) {
  return fmt::format("({:.6g}, {:.6g}, {:.6g}, {:.6g})", v.x, v.y, v.z, v.w);
}

namespace {

bool is_near(const Vec4& a, const Vec4& b) {
  constexpr double tolerance = 1e-12;
  return check::is_near(a.x, b.x, tolerance) && check::is_near(a.y, b.y, tolerance) &&
         check::is_near(a.z, b.z, tolerance) && a.w == b.w;
}

std::vector<Vec4> random_vectors(std::size_t count, double largest = 100) {
  const auto number = [=] { return check::random_real(-largest, largest); };
  return check::generate(count, [=] { return Vec4{number(), number(), number(), number()}; });
}

std::vector<Vec4> normalized(std::vector<Vec4> vectors) {
  for (Vec4& v : vectors) {
    const double length = std::hypot(v.x, v.y, v.z);
    v = length == 0 ? v : Vec4{v.x / length, v.y / length, v.z / length, v.w};
  }
  return vectors;
}

void expect_normalized(const std::vector<Vec4>& vectors) {
  std::vector<Vec4> actual = vectors;
  normalize(actual);

  const bool unchanged =
      std::equal(actual.begin(), actual.end(), vectors.begin(), vectors.end(), is_near);
  const bool very_short = std::all_of(vectors.begin(), vectors.end(), [](const Vec4& v) {
    return std::hypot(v.x, v.y, v.z) < 1e-20;
  });
  const bool has_nan =
      std::any_of(actual.begin(), actual.end(), [](const Vec4& v) { return std::isnan(v.x); });
  check::expect_same(
      normalized(vectors), actual, is_near,
      {check::input("input", vectors),
       check::cause_if(unchanged && very_short, "a short vector was taken for a zero vector"),
       check::cause_if(unchanged, "the output equals the input, so the writes went to a copy"),
       check::cause_if(has_nan, "a length of 0 was divided by")});
}

}  // namespace

TEST_CASE("the example") {
  expect_normalized({{1, 2, 3, 0}, {4, 5, 6, 0}});
}

TEST_CASE("a zero vector stays zero") {
  expect_normalized({{3, 0, 4, 0}, {0, 0, 0, 0}, {0, 0, 0, 7}});
}

TEST_CASE("very short vectors") {
  expect_normalized(random_vectors(7, 1e-30));
  expect_normalized({{2e-150, 0, 0, 1}, {1e-150, -2e-150, 3e-150, -1}});
}

TEST_CASE("very long vectors") {
  expect_normalized(random_vectors(7, 1e30));
  expect_normalized({{0, -9e149, 0, 1}, {1e149, -2e149, 3e149, 1e300}});
}

TEST_CASE("vectors along an axis, or almost of length 1") {
  expect_normalized({{-5, 0, 0, 1}, {0, 5, 0, 2}, {0, 0, -5, 3}, {1, -1, 0, 4}, {1, 1, 1, 1}});
  expect_normalized({{1, 0, 0, 0}, {0, 1 + 1e-9, 0, 0}, {0.6, 0, 0.8 - 1e-9, 0}});
}

TEST_CASE("random vectors of many sizes") {
  expect_normalized(random_vectors(check::large_size(20'000)));
  for (const std::size_t size : check::edge_sizes) {
    expect_normalized(random_vectors(size));
  }
}

TEST_CASE("the work runs on the GPU") {
  std::vector<Vec4> vectors = random_vectors(check::large_size(20'000));
  check::expect_work_on_gpu([&] { normalize(vectors); });

  vectors = random_vectors(vectors.size());
  check::expect_computed_on_gpu("the scaled vectors",
                                {check::column(normalized(vectors), &Vec4::x)},
                                [&] { normalize(vectors); });
}

TEST_CASE("a very large mesh") {
  const std::vector<Vec4> pattern = random_vectors(1009);
  const std::vector<Vec4> expected = normalized(pattern);
  check::past_the_caps(4 * sizeof(Vec4), [&](std::size_t size) {
    std::vector<Vec4> actual = check::patterned(size, pattern);
    normalize(actual);
    check::expect_same(check::patterned(size, expected), actual, is_near);
  });
}

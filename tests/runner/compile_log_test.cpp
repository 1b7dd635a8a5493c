// The complaints here are in the words of g++ 12, clang 14 and nvcc 13.
#include "runner/judge/compile_log.hpp"

#include <doctest/doctest.h>

#include "runner/judge/host_calls.hpp"
#include "runner/judge/missing_cuda.hpp"
#include "stage.hpp"

using namespace pitfalls;

namespace {

std::string missing_in(const std::string& complaint) {
  const std::string names =
      "# textures\ntex2D\ncudaTexture*  # and their kin\n\ncub\ncg::grid_group\ncufft.h\n";
  return missing_cuda_in(complaint, names).value_or("a mistake");
}

const std::string functors = R"(struct Marked {
  __host__ __device__
  int operator()(int x) const { return x; }
};
template <class T> struct Bare {
  // __device__
  int operator()(int x) const { return x; }
};
)";

// A kernel, and a function of its that calls through a register at line 3. File 2 is the student's.
std::string ptx_with(const std::string& caller, int file, const std::string& callee) {
  return ".weak .func " + caller + "(\n)\n{\n\t.loc\t" + std::to_string(file) +
         " 3 7\n\tmov.u64 \t%rd2, " + callee +
         ";\n\tcall (retval0), \n\t%rd2, \n\t(\n\tparam0\n\t)\n\t, prototype_0;\n}\n"
         ".visible .entry _Z6kernelv()\n{\n\tcall.uni \n\t" +
         caller +
         ", \n\t(\n\t);\n}\n"
         "\t.file\t1 \"/thrust/transform_iterator.h\"\n\t.file\t2 \"/a/lesson.cu\"\n";
}

}  // namespace

TEST_CASE("nvcc's error at a functor for the host is placed at that functor") {
  const Stage stage;
  write_file(stage.source(), functors);
  const std::optional<CompileError> error = first_error_in(
      R"x(/cub/x.cuh(113): error: calling a __host__ function("Bare<int> ::operator ()(int) const"))x"
      R"x( from a __device__ function("void cub::kernel< ::Marked>") is not allowed)x",
      stage.source());
  CHECK(error.value().line == 7);
  CHECK_FALSE(contains(error.value().complaint, "cub::kernel"));
}

TEST_CASE("a call through null counts in the student's file, or if it is of their functor") {
  const Stage stage;
  write_file(stage.source(), functors);
  const auto line_in = [&](const std::string& ptx) {
    return host_call_in(ptx, stage.source()).value_or(CompileError{}).line;
  };
  CHECK(line_in(ptx_with("_ZNK6MarkedclEi", 2, "0")) == 3);
  CHECK(line_in(ptx_with("_ZN8iteratorI4BareIiEE3getEv", 1, "0")) == 7);
  CHECK(line_in(ptx_with("_ZNK6MarkedclEi", 2, "_Z6squarei")) == 0);
  CHECK(line_in(replaced(ptx_with("_ZNK6MarkedclEi", 2, "0"), ".entry", ".func")) == 0);
  CHECK(line_in(ptx_with("_ZNKSt5arrayI6MarkedLm3EE2atEm", 1, "0")) == 0);
}

TEST_CASE("nvcc's errors are placed in the student's file") {
  const Stage stage;
  CHECK(first_compile_error("/a/lesson.cu(1): error: no such thing\n", stage.source()) ==
        "lesson.cu:1:  one();\nerror: no such thing");
  CHECK(
      first_compile_error("/cub/x.cuh(90): error: no match\n  instantiation of \"f\" at line 7 of "
                          "/cub/y.cuh\n  instantiation of \"g\" at line 2 of /a/lesson.cu\n",
                          stage.source()) == "lesson.cu:2:  two();\nerror: no match");
}

TEST_CASE("an error in a macro or a header is placed in the student's file") {
  const auto line_in = [](const std::string& log) {
    return first_error_in(log, "lesson.cu")->line;
  };
  CHECK(line_in("In file included from /a/lesson.cu:1:\n/sim/launch.hpp:9:3: error: no match\n"
                "/a/lesson.cu:12:5: note: in expansion of macro ‘LAUNCH’\n") == 12);
  CHECK(line_in("In file included from /a/lesson.cu:3:\n/sim/mma.h:2:2: error: #error no\n"
                "/a/lesson.cu:20:1: error: a later one\n") == 3);
}

TEST_CASE("a parameter's unknown type is the first error, though g++ gives it second") {
  const std::string declared_void = "lesson.cu:4:6: error: variable or field ‘f’ declared void\n";
  CHECK(
      first_error_in(declared_void + "lesson.cu:4:8: error: the cause\n", "lesson.cu")->complaint ==
      "the cause");
  CHECK(first_error_in(declared_void + "lesson.cu:9:8: error: another\n", "lesson.cu")->line == 4);
}

TEST_CASE("the simulator's headers name what is not simulated") {
  for (const char* complaint :
       {"#error \"not simulated: inline PTX\"", "not simulated: inline PTX",
        "static assertion failed: not simulated: inline PTX",
        "static_assert failed due to requirement 'never<int>' \"not simulated: inline PTX\""}) {
    CHECK(missing_in(complaint) == "inline PTX");
  }
}

TEST_CASE("an unknown name is missing CUDA only if it is listed") {
  const std::vector<std::pair<const char*, const char*>> cases = {
      {"‘tex2D’ was not declared in this scope", "tex2D"},
      {"'tex2D' was not declared in this scope; did you mean 'text'?", "tex2D"},
      {"use of undeclared identifier 'tex2D'", "tex2D"},
      {"‘::tex2D’ has not been declared", "tex2D"},
      {"‘cub’ has not been declared", "cub"},
      {"there are no arguments to ‘tex2D’ that depend on a template parameter, so a", "tex2D"},
      {"‘cudaTextureDesc’ does not name a type", "cudaTextureDesc"},
      {"unknown type name 'cudaTextureDesc'", "cudaTextureDesc"},
      {"‘grid_group’ is not a member of ‘cg’", "cg::grid_group"},
      {"‘grid_group’ in namespace ‘cg’ does not name a type", "cg::grid_group"},
      {"no type named 'grid_group' in namespace 'cg'", "cg::grid_group"},
      {"no template named 'tex2D'", "tex2D"},
      {"cufft.h: No such file or directory", "cufft.h"},
      {"'cufft.h' file not found", "cufft.h"},
      {"‘tex2d’ was not declared in this scope; did you mean ‘tex2D’?", "a mistake"},
      {"use of undeclared identifier 'tex2Dd'; did you mean 'tex2D'?", "a mistake"},
      {"‘grid_group’ is not a member of ‘std’", "a mistake"},
      {"‘size’ is not a member of ‘cub’", "a mistake"},
      {"redefinition of 'tex2D'", "a mistake"},
      {"‘textures’ does not name a type", "a mistake"},
      {"'", "a mistake"},
      {"", "a mistake"}};
  for (const auto& [complaint, missing] : cases) {
    CHECK(missing_in(complaint) == std::string(missing));
  }
  CHECK_FALSE(missing_cuda_in("‘tex2D’ was not declared in this scope", ""));
}

#include "sim/translate/unit.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

#include "sim/translate/files.hpp"

using namespace pitfalls_sim::translate;
namespace fs = std::filesystem;

namespace {

/// A scratch folder, in which src/main.cu is translated to out/main.cpp with `-I include`.
class Project {
 public:
  Project() {
    std::string pattern = fs::canonical(fs::temp_directory_path()) / "translate-XXXXXX";
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    root_ = pattern;
  }
  ~Project() { fs::remove_all(root_); }

  std::string path(const std::string& name) const { return root_ / name; }
  void write(const std::string& name, const std::string& text) const {
    write_text(path(name), text);
  }
  std::string read(const std::string& name) const { return read_text(path(name)); }

  void run(const std::string& source = "src/main.cu") const {
    translate_unit({path(source), path("out/main.cpp"), path("out/main.d"), {path("include")}});
  }

  std::string first_line(const std::string& name) const {
    return "#line 1 \"" + path(name) + "\"\n";
  }

 private:
  fs::path root_;
};

}  // namespace

TEST_CASE_FIXTURE(Project, "the output cites the source, and keeps all but a byte-order mark") {
  write("src/main.cu", "\xEF\xBB\xBF#pragma unroll\r\nint x;");
  run("src/../src/main.cu");
  CHECK(read("out/main.cpp") == first_line("src/main.cu") + "\r\nint x;");
}

TEST_CASE_FIXTURE(Project, "a lone carriage return ends a line") {
  write("src/main.cu", "#pragma unroll\rint x;\r");
  run("src/main.cu");
  CHECK(read("out/main.cpp") == first_line("src/main.cu") + "\nint x;\n");
}

TEST_CASE_FIXTURE(Project, "headers are found as the compiler finds them, and all are listed") {
  write("src/main.cu", "#include \"a.h\"\n#include <a.h>\n#include \"mma.h\"\n#include <b.h>\n");
  write("src/a.h", "k<<<1, 2>>>();");
  write("src/b.h", "");
  write("include/a.h", "other");
  write("include/mma.h", "");
  run();
  CHECK(read("out/main.cpp") == first_line("src/main.cu") +
                                    "#include \"main.cpp.headers/1_a.h\"\n"
                                    "#include \"main.cpp.headers/2_a.h\"\n"
                                    "#include \"main.cpp.headers/3_mma.h\"\n#include <b.h>\n");
  CHECK(read("out/main.cpp.headers/1_a.h") ==
        first_line("src/a.h") + "PITFALLS_SIM_LAUNCH(k)(1, 2)();");
  CHECK(read("out/main.cpp.headers/2_a.h") == first_line("include/a.h") + "other");
  CHECK(read("out/main.d") == path("out/main.cpp") + ": \\\n  " + path("src/main.cu") + " \\\n  " +
                                  path("src/a.h") + " \\\n  " + path("include/a.h") + " \\\n  " +
                                  path("include/mma.h") + '\n');
}

TEST_CASE_FIXTURE(Project, "a file has one copy, however it is reached") {
  write("src/main.cu", "#include \"deep/a.h\"\n");
  write("src/deep/a.h", "#include \"../link.h\"\n#include \"../main.cu\"\n");
  fs::create_symlink("deep/a.h", path("src/link.h"));
  run();
  CHECK(read("out/main.cpp.headers/1_a.h") ==
        first_line("src/deep/a.h") + "#include \"1_a.h\"\n#include \"../main.cpp\"\n");
}

TEST_CASE_FIXTURE(Project, "a kernel is known in every file of the unit") {
  write("src/main.cu", "#include \"a.h\"\n#include \"b.h\"\n");
  write("src/a.h", "(void*)k");
  write("src/b.h", "__global__ void k();");
  run();
  CHECK(read("out/main.cpp.headers/1_a.h") ==
        first_line("src/a.h") + "(void*)PITFALLS_SIM_KERNEL_ADDRESS(k)");
}

TEST_CASE_FIXTURE(Project, "a file that cannot be read or written is named, with the reason") {
  CHECK_THROWS_WITH(run(), doctest::Contains("src/main.cu: No such file"));
  write("src/main.cu", "");
  CHECK_THROWS_WITH(run("src"), doctest::Contains("src: Is a directory"));
  write("out/main.cpp", "mine");
  CHECK_THROWS_WITH(run("out/main.cpp"), doctest::Contains("will not write over"));
  CHECK(read("out/main.cpp") == "mine");
  fs::create_directory(path("out/main.d"));
  CHECK_THROWS_WITH(run(), doctest::Contains("out/main.d: Is a directory"));
}

TEST_CASE("paths are escaped for the compiler and for Make") {
  CHECK(as_string_literal("a \"b\"\\c\n?\?/") == "\"a \\\"b\\\"\\\\c\\n?\\?/\"");
  CHECK(as_make_word("a b#c$d:e\\ f\\g") == "a\\ b\\#c$$d\\:e\\\\\\ f\\g");
}

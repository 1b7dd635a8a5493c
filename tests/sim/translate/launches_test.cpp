#include "examples.hpp"

using namespace pitfalls_sim::translate;

namespace {

void check_launch(const std::string& before, const std::string& callee, const std::string& config) {
  check_becomes(before + callee + "<<<" + config + ">>>(x);",
                before + "PITFALLS_SIM_LAUNCH(" + callee + ")(" + config + ")(x);");
}

}  // namespace

TEST_CASE("the callee is the whole postfix expression, whatever stands before it") {
  for (const char* before : {"",
                             "f(); ",
                             "{ ",
                             "} ",
                             "if (x) ",
                             "if (a < b) ",
                             "if constexpr (x) ",
                             "else ",
                             "do ",
                             "return ",
                             "case 1: ",
                             "for (;;) ",
                             "while (f(x)) ",
                             "(void)",
                             "if (x) [[likely]] ",
                             "a < b ? ",
                             "#define L(k) ",
                             "#define L ",
                             "#include <a>\n",
                             "_Pragma(\"x\") "}) {
    for (const char* callee : {"k",
                               "::k",
                               "::ns::k<T, (a > b), A<B<C>>>",
                               "(*fp)",
                               "(k)",
                               "(k<1,2>)",
                               "table[i][j]",
                               "obj.fp",
                               "this->p->fp",
                               "T::template k<U>",
                               "A<T>::k",
                               "name##_kernel",
                               "k_##2",
                               "a ## b<T>",
                               "KERNEL(x)",
                               "pick(1)(2)",
                               "decltype(x)::k",
                               "k<N << 1>",
                               "k<N < 4>",
                               "k<>",
                               "k<N >= 4>",
                               "static_cast<F>(p)",
                               "k<T> ",
                               "k /* why */ \\\n  "}) {
      check_launch(before, callee, "1, 2");
    }
  }
}

TEST_CASE("the configuration may hold shifts, comparisons, casts and templates") {
  for (const char* config :
       {"n >> 5, 1 << 5", "1, 2, sizeof(A<B<C<int>>>)", "1, v<int>", "1, v<A<B<int>>>",
        "f<A<B<int>>>(n), 2", "static_cast<int>(n), dim3{1, 2}", "a < b ? 1 : 2, c > d", "::n, 1",
        "a < b, c < d, e < f", "1'000, '>'", "1, /* >>> */ 2", "\n  1,\r\n  2\n",
        "[] { return 1; }(), 2", "1,\n#if A\n2\n#else\n3\n#endif\n"}) {
    check_launch("", "k", config);
  }
}

TEST_CASE("chevrons may be spaced or spliced") {
  check_becomes("k << <1, 2 >> >(x);", "PITFALLS_SIM_LAUNCH(k )(1, 2 )(x);");
  check_becomes("k<\\\n<<1, 2>>>(x);", "PITFALLS_SIM_LAUNCH(k)(\\\n1, 2)(x);");
}

TEST_CASE("launches may follow and hold each other") {
  check_becomes("a<<<1, 2>>>([] { b<<<3, 4>>>(); }), c<<<5, 6>>>();",
                "PITFALLS_SIM_LAUNCH(a)(1, 2)([] { PITFALLS_SIM_LAUNCH(b)(3, 4)(); }), "
                "PITFALLS_SIM_LAUNCH(c)(5, 6)();");
}

TEST_CASE("the macro's name does not join a keyword") {
  check_becomes("return(*f)<<<1, 2>>>();", "return PITFALLS_SIM_LAUNCH((*f))(1, 2)();");
}

TEST_CASE("chevrons whose callee the preprocessor supplies become an operator") {
  check_becomes("#define ARGS(g,b) <<<g,b>>>", "#define ARGS(g,b) << PITFALLS_SIM_CHEVRONS(g,b)");
  check_becomes("#if A\na\n#else\nb\n#endif\n<<<1, 2>>>();",
                "#if A\na\n#else\nb\n#endif\n<< PITFALLS_SIM_CHEVRONS(1, 2)();");
}

TEST_CASE("what only looks like a launch is left alone") {
  check_unchanged({"friend S& operator<<<A<B<T>>>(S&, T);", "s.operator<< <A<B<T>>>(x);",
                   "k<<<1, 2>>(x); A<B<C<int>>> y;", "k<<1, 2>>>(x);", "f(); <<<1, 2>>>(x);",
                   "<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n"});
}

TEST_CASE("comments, literals and the text of directives are left alone") {
  check_unchanged({"// k<<<1, 2>>>();", "// \\\nk<<<1, 2>>>();", "// \\ \r\nk<<<1, 2>>>();",
                   "/\\\n* k<<<1, 2>>>(); */", "/*/ k<<<1, 2>>>();", "\"\\\" k<<<1, 2>>>();\"",
                   "u8R\"x(\n)\" k<<<1, 2>>>();\n)x\"", "R\"x()x\\\n\"\nk<<<1, 2>>>();)x\"",
                   "#error use k<<<1, 2>>>()", "/* */ # pragma k<<<1, 2>>>()"});
}

TEST_CASE("a launch is found after text that could derail a lexer") {
  for (const char* before :
       {"n = 1'000; ", "c = '\"'; ", "c = u8'\\''; ", "s = \"\\\\\"; ", "s = \"//\"; ",
        "s = R\"(\")\"; ", "s = BAR\"(\"; ", "#error don't /*\n", "#if 0\nit's (off\n#endif\n",
        "#include <a/*b>\n", "/* *\\\n/ ", "#if A\nif (a) {\n#else\nif (b) {\n#endif\n"}) {
    check_launch(before, "k", "1, 2");
  }
}

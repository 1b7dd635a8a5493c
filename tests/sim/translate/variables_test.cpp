#include "examples.hpp"

using namespace pitfalls_sim::translate;

namespace {

void check_shared(const std::string& text, const std::string& member) {
  check_becomes(text,
                "struct PITFALLS_SIM_LAYOUT(s) { " + member + "; }; PITFALLS_SIM_SHARED(s, s);");
}

void check_dynamic(const std::string& text, const std::string& member) {
  check_becomes(text, "struct PITFALLS_SIM_LAYOUT(s) { " + member +
                          "; }; PITFALLS_SIM_DYNAMIC_SHARED(s, s);");
}

void check_symbol(const std::string& text, const std::string& space) {
  check_becomes(text, text + " PITFALLS_SIM_SYMBOL(x, " + space + ");");
}

}  // namespace

TEST_CASE("each shared variable of a declaration is declared from one layout") {
  check_becomes("static volatile __shared__ __align__(16) float a[32][33], *b;",
                "struct PITFALLS_SIM_LAYOUT(a) { volatile __align__(16) float a[32][33], *b; }; "
                "PITFALLS_SIM_SHARED(a, a); PITFALLS_SIM_SHARED(a, b);");
}

TEST_CASE("a shared variable may have any type, before or after the keyword") {
  for (const std::string type :
       {"unsigned long long", "T", "const T* const", "::ns::Pair<A, B<1, 2>>", "struct Point",
        "typename A<T>::template B<U>::type", "decltype(a + b)", "VECTOR(float, 4)",
        "ALIGN(16) float", "union { int a; float b[2]; }", "struct { int a, b; }"}) {
    check_shared("__shared__ " + type + " s[N < 2 ? 2 : N];", type + " s[N < 2 ? 2 : N]");
    check_shared(type + " __shared__ s;", type + " s");
  }
  check_shared("__device__ __shared__ static int s;", "int s");
  check_shared("__shared__ T (*s)[32];", "T (*s)[32]");
  check_shared("__shared__ void (*s[2])(int, int);", "void (*s[2])(int, int)");
  check_shared("__shared__ struct alignas(8) { int a; } s;", "struct alignas(8) { int a; } s");
  check_shared("__shared__ int // why\n  s;", "int // why\n  s");
}

TEST_CASE("alignas moves to where a member may have it") {
  check_shared("__shared__ alignas(16) float s[4];", "alignas(16) float s[4]");
  check_shared("alignas(16) static __shared__ float s[4];", "alignas(16) float s[4]");
  check_shared("volatile __shared__ alignas(16) float s[4];", "alignas(16) volatile float s[4]");
  check_shared("__shared__ float alignas(16) s[4];", "alignas(16) float s[4]");
  check_shared("__shared__ float s alignas(16)[4];", "float s alignas(16)[4]");
  check_shared("__shared__ float s[4] alignas(16);", "float s alignas(16)[4] ");
  check_shared("__shared__ float s[4] __align__(16);", "float s[4] __align__(16)");
}

TEST_CASE("an extern shared array gets a first bound") {
  check_dynamic("extern __shared__ T s[];", "T s[1]");
  check_dynamic("__shared__ extern float s[][33];", "float s[1][33]");
  check_dynamic("extern __shared__ __align__(sizeof(T)) char s[];",
                "__align__(sizeof(T)) char s[1]");
}

TEST_CASE("a shared declaration takes nothing from the statement before it") {
  const std::string shared = "struct PITFALLS_SIM_LAYOUT(s) { T s; }; PITFALLS_SIM_SHARED(s, s);";
  for (const std::string before :
       {"void f() { ", "if (x) {} ", "case 1: ", "TRACE(x)\n", "#define TILE(T) "}) {
    check_becomes(before + "__shared__ T s;", before + shared);
  }
  check_becomes("#if A\nstatic\n#endif\n__shared__ T s;", "#if A\n\n#endif\n" + shared);
}

TEST_CASE("in a macro a shared name may be pasted, and the semicolon left to the caller") {
  check_becomes("#define TILE(n) __shared__ \\\n int n##_s[4] // why\n",
                "#define TILE(n) \\\n struct PITFALLS_SIM_LAYOUT(n##_s) { int n##_s[4]; }; "
                "PITFALLS_SIM_SHARED(n##_s, n##_s) // why\n");
}

TEST_CASE("a __shared__ that is not understood is left alone") {
  check_unchanged({"#define SHARED __shared__", "#define SHARED(T) volatile __shared__ T",
                   "#define SHARED __shared__ unsigned int", "#define __shared__ static int x",
                   "__shared__ int s = 0;", "__shared__ s;", "void f(__shared__ int* p);",
                   "__shared__\n#if A\nfloat\n#else\nint\n#endif\ns;"});
}

TEST_CASE("device variables are announced with their space") {
  check_symbol("__device__ int x;", "device");
  check_symbol("static __device__ volatile unsigned int x = f<1, 2>(3, 4);", "device");
  check_symbol("namespace n { __device__ Pair<A, B> x{1, 2};", "device");
  check_symbol("__device__ int f() { return 1; } __device__ T* x;", "device");
  check_symbol("const float __constant__ x[] = {1, 2};", "constant");
  check_symbol("__device__ __constant__ __align__(16) struct { int a; } x[2];", "constant");
  check_symbol("__device__ __managed__ int x;", "managed");
  check_symbol("#define COUNTER(x) __managed__ int x;", "managed");
  check_becomes("__device__ int a = 1, *b;",
                "__device__ int a = 1, *b; PITFALLS_SIM_SYMBOL(a, device); "
                "PITFALLS_SIM_SYMBOL(b, device);");
}

TEST_CASE("nothing is announced that may be no plain variable") {
  check_unchanged({"__device__ int f(int);",
                   "__device__ int F(int) const;",
                   "__host__ __device__ A() = default;",
                   "__device__ ~A();",
                   "__device__ A operator+(A);",
                   "__device__ A& operator=(A);",
                   "__device__ operator T();",
                   "auto f = [] __device__ (int i) { return i; };",
                   "auto f = [] __host__ __device__ { return 1; };",
                   "__device__ auto f = [] { return 1; };",
                   "extern __device__ int x;",
                   "extern \"C\" __device__ int x;",
                   "EXTERN __device__ int x;",
                   "template <class T> __device__ T x;",
                   "template <> __device__ int x<int>;",
                   "__device__ constexpr int x = 1;",
                   "__device__ int n::x = 1;",
                   "__device__ int (*x)(int) = f;",
                   "__device__ int x ALIGNED;",
                   "__device__ int& x = y;",
                   "typedef __device__ int x;",
                   "#define COUNTER(x) __device__ int x",
                   "__device__ int\n#if A\nx\n#else\ny\n#endif\n;"});
}

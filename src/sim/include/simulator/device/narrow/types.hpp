/// @file
/// A 16-bit number and a pair of them. Included once for each format: see define.hpp.

struct PITFALLS_SIM_ONE_RAW {
  unsigned short x;
};

struct alignas(4) PITFALLS_SIM_TWO_RAW {
  unsigned short x, y;
};

#define PITFALLS_SIM_FROM(Number)                           \
  PITFALLS_SIM_INLINE PITFALLS_SIM_ONE(Number value)        \
      : __x(pitfalls_sim::narrow::encode<PITFALLS_SIM_ONE>( \
            pitfalls_sim::narrow::widened(value))) {}

#define PITFALLS_SIM_TO(Integer)                                                   \
  PITFALLS_SIM_INLINE operator Integer() const {                                   \
    return pitfalls_sim::to_integer<Integer>(operator float(),                     \
                                             pitfalls_sim::Rounding::toward_zero); \
  }

#define PITFALLS_SIM_TO_AND_FROM(Integer) PITFALLS_SIM_TO(Integer) PITFALLS_SIM_FROM(Integer)

/// It converts to and from each arithmetic type by itself, as CUDA's does, so the same expressions
/// are ambiguous.
struct PITFALLS_SIM_ONE {
  PITFALLS_SIM_ONE() = default;
  PITFALLS_SIM_INLINE constexpr PITFALLS_SIM_ONE(const PITFALLS_SIM_ONE_RAW& raw) : __x(raw.x) {}

  template <class Other, class = decltype(pitfalls_sim::narrow::Format<Other>::bias)>
  PITFALLS_SIM_INLINE explicit PITFALLS_SIM_ONE(const Other& other)
      : PITFALLS_SIM_ONE(static_cast<float>(other)) {}

  PITFALLS_SIM_FROM(float)
  PITFALLS_SIM_FROM(double)
  PITFALLS_SIM_TO(char)
  PITFALLS_SIM_TO(signed char)
  PITFALLS_SIM_TO(unsigned char)
  PITFALLS_SIM_TO_AND_FROM(short)
  PITFALLS_SIM_TO_AND_FROM(unsigned short)
  PITFALLS_SIM_TO_AND_FROM(int)
  PITFALLS_SIM_TO_AND_FROM(unsigned)
  PITFALLS_SIM_TO_AND_FROM(long)
  PITFALLS_SIM_TO_AND_FROM(unsigned long)
  PITFALLS_SIM_TO_AND_FROM(long long)
  PITFALLS_SIM_TO_AND_FROM(unsigned long long)

  PITFALLS_SIM_INLINE operator float() const {
    return pitfalls_sim::narrow::decode<PITFALLS_SIM_ONE>(__x);
  }
  PITFALLS_SIM_INLINE constexpr operator bool() const {
    return (__x & ~pitfalls_sim::narrow::sign_bit) != 0;
  }
  PITFALLS_SIM_INLINE operator PITFALLS_SIM_ONE_RAW() const { return {__x}; }

  /// A volatile number is read by way of its raw form.
  PITFALLS_SIM_INLINE operator PITFALLS_SIM_ONE_RAW() const volatile { return {__x}; }

  /// A template, so that it leaves the type trivially copyable.
  template <class = void>
  PITFALLS_SIM_INLINE void operator=(PITFALLS_SIM_ONE other) volatile {
    __x = other.__x;
  }

 protected:
  unsigned short __x;  // CCCL reaches for it by this name.
};

#undef PITFALLS_SIM_TO_AND_FROM
#undef PITFALLS_SIM_TO
#undef PITFALLS_SIM_FROM

struct alignas(4) PITFALLS_SIM_TWO {
  PITFALLS_SIM_ONE x, y;

  PITFALLS_SIM_TWO() = default;
  PITFALLS_SIM_INLINE constexpr PITFALLS_SIM_TWO(const PITFALLS_SIM_ONE& low,
                                                 const PITFALLS_SIM_ONE& high)
      : x(low), y(high) {}
  PITFALLS_SIM_INLINE PITFALLS_SIM_TWO(PITFALLS_SIM_TWO_RAW raw)
      : x(PITFALLS_SIM_ONE_RAW{raw.x}), y(PITFALLS_SIM_ONE_RAW{raw.y}) {}
  PITFALLS_SIM_INLINE operator PITFALLS_SIM_TWO_RAW() const {
    return pitfalls_sim::bit_cast<PITFALLS_SIM_TWO_RAW>(*this);
  }
};

// Eight 16-bit numbers at a time, in the instructions that every processor of a kind has.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__) || defined(_M_X64)
#include <immintrin.h>

namespace courtpiece::vectors {
using Eight = __m128i;
using Four = __m128i;  // Of 32 bits each.
inline Eight load(const int16_t* at) { return _mm_loadu_si128(reinterpret_cast<const Eight*>(at)); }
inline void store(int16_t* at, Eight a) { _mm_storeu_si128(reinterpret_cast<Eight*>(at), a); }
inline Eight add(Eight a, Eight b) { return _mm_add_epi16(a, b); }
inline Eight clamp(Eight a, int16_t most) {
    return _mm_min_epi16(_mm_max_epi16(a, _mm_setzero_si128()), _mm_set1_epi16(most));
}
// Each of the four sums gains the products of two neighbouring lanes.
inline Four add_products(Four sums, Eight a, Eight b) {
    return _mm_add_epi32(sums, _mm_madd_epi16(a, b));
}
inline int total(Four sums) {
    sums = _mm_add_epi32(sums, _mm_srli_si128(sums, 8));
    return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_srli_si128(sums, 4)));
}
inline Eight repeat(int32_t pair) { return _mm_set1_epi32(pair); }
// Both, shifted right and held within 16 bits.
template <int Shift>
Eight narrow(Four a, Four b) {
    return _mm_packs_epi32(_mm_srai_epi32(a, Shift), _mm_srai_epi32(b, Shift));
}
}  // namespace courtpiece::vectors

#elif defined(__aarch64__)
#include <arm_neon.h>

namespace courtpiece::vectors {
using Eight = int16x8_t;
using Four = int32x4_t;
inline Eight load(const int16_t* at) { return vld1q_s16(at); }
inline void store(int16_t* at, Eight a) { vst1q_s16(at, a); }
inline Eight add(Eight a, Eight b) { return vaddq_s16(a, b); }
inline Eight clamp(Eight a, int16_t most) {
    return vminq_s16(vmaxq_s16(a, vdupq_n_s16(0)), vdupq_n_s16(most));
}
inline Four add_products(Four sums, Eight a, Eight b) {
    Four low = vmull_s16(vget_low_s16(a), vget_low_s16(b));
    return vaddq_s32(sums, vpaddq_s32(low, vmull_high_s16(a, b)));
}
inline int total(Four sums) { return vaddvq_s32(sums); }
inline Eight repeat(int32_t pair) { return vreinterpretq_s16_s32(vdupq_n_s32(pair)); }
template <int Shift>
Eight narrow(Four a, Four b) {
    return vcombine_s16(vqshrn_n_s32(a, Shift), vqshrn_n_s32(b, Shift));
}
}  // namespace courtpiece::vectors

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

namespace courtpiece::vectors {
using Eight = v128_t;
using Four = v128_t;
inline Eight load(const int16_t* at) { return wasm_v128_load(at); }
inline void store(int16_t* at, Eight a) { wasm_v128_store(at, a); }
inline Eight add(Eight a, Eight b) { return wasm_i16x8_add(a, b); }
inline Eight clamp(Eight a, int16_t most) {
    return wasm_i16x8_min(wasm_i16x8_max(a, wasm_i16x8_splat(0)), wasm_i16x8_splat(most));
}
inline Four add_products(Four sums, Eight a, Eight b) {
    return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(a, b));
}
inline int total(Four sums) { return sums[0] + sums[1] + sums[2] + sums[3]; }
inline Eight repeat(int32_t pair) { return wasm_i32x4_splat(pair); }
template <int Shift>
Eight narrow(Four a, Four b) {
    return wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(a, Shift), wasm_i32x4_shr(b, Shift));
}
}  // namespace courtpiece::vectors

#else

namespace courtpiece::vectors {
using Eight = std::array<int16_t, 8>;
using Four = std::array<int32_t, 4>;
inline Eight load(const int16_t* at) {
    Eight a;
    std::copy_n(at, 8, a.begin());
    return a;
}
inline void store(int16_t* at, Eight a) { std::copy_n(a.begin(), 8, at); }
inline Eight add(Eight a, Eight b) {
    for (int i = 0; i < 8; ++i) a[i] += b[i];
    return a;
}
inline Eight clamp(Eight a, int16_t most) {
    for (int16_t& lane : a) lane = std::clamp<int16_t>(lane, 0, most);
    return a;
}
inline Four add_products(Four sums, Eight a, Eight b) {
    for (int i = 0; i < 8; ++i) sums[i / 2] += a[i] * b[i];
    return sums;
}
inline int total(Four sums) { return sums[0] + sums[1] + sums[2] + sums[3]; }
inline Eight repeat(int32_t pair) {
    Eight a;
    for (int i = 0; i < 8; i += 2) std::memcpy(&a[i], &pair, sizeof pair);
    return a;
}
template <int Shift>
Eight narrow(Four a, Four b) {
    Eight both;
    for (int i = 0; i < 8; ++i)
        both[i] = std::clamp<int32_t>((i < 4 ? a : b)[i % 4] >> Shift, INT16_MIN, INT16_MAX);
    return both;
}
}  // namespace courtpiece::vectors

#endif

// The policy's hidden layer. SSE2 is part of every x86-64; elsewhere plain loops give the same
// sums.
#pragma once

#include <algorithm>
#include <cstdint>

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define COURTPIECE_SSE2
#endif

namespace courtpiece {

constexpr int kUnits = 48;
constexpr int kOne = 512;  // The fixed-point scale of every weight.
constexpr int16_t kLargestActivation = 8 * kOne - 1;

struct Layer {
    alignas(16) int16_t unit[kUnits];

    int16_t activation(int i) const { return std::clamp<int16_t>(unit[i], 0, kLargestActivation); }

#ifdef COURTPIECE_SSE2
    template <int Size>
    Layer plus(const int16_t* weights, const int (&rows)[Size]) const {
        __m128i sums[kUnits / 8];
        for (int i = 0; i < kUnits / 8; ++i) sums[i] = load(unit + 8 * i);
        for (int row : rows)
            for (int i = 0; i < kUnits / 8; ++i)
                sums[i] = _mm_add_epi16(sums[i], load(weights + row * kUnits + 8 * i));
        Layer sum;
        for (int i = 0; i < kUnits / 8; ++i)
            _mm_store_si128(reinterpret_cast<__m128i*>(sum.unit + 8 * i), sums[i]);
        return sum;
    }

    int score(const int16_t* output) const {
        __m128i total = _mm_setzero_si128();
        for (int i = 0; i < kUnits; i += 8) {
            __m128i active = _mm_max_epi16(load(unit + i), _mm_setzero_si128());
            active = _mm_min_epi16(active, _mm_set1_epi16(kLargestActivation));
            total = _mm_add_epi32(total, _mm_madd_epi16(active, load(output + i)));
        }
        total = _mm_add_epi32(total, _mm_srli_si128(total, 8));
        return _mm_cvtsi128_si32(_mm_add_epi32(total, _mm_srli_si128(total, 4)));
    }

private:
    static __m128i load(const int16_t* at) {
        return _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
    }
#else
    template <int Size>
    Layer plus(const int16_t* weights, const int (&rows)[Size]) const {
        Layer sum = *this;
        for (int row : rows)
            for (int i = 0; i < kUnits; ++i) sum.unit[i] += weights[row * kUnits + i];
        return sum;
    }

    int score(const int16_t* output) const {
        int total = 0;
        for (int i = 0; i < kUnits; ++i) total += activation(i) * output[i];
        return total;
    }
#endif
};

}  // namespace courtpiece

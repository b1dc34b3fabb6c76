// The policy's hidden layer, and its arithmetic for each kind of processor. All give the same sums.
#pragma once

#include "vectors.hpp"

#if defined(__x86_64__) && !defined(COURTPIECE_NO_AVX2)
#define COURTPIECE_AVX2 gnu::target("avx2,bmi,bmi2")
#endif

namespace courtpiece {

constexpr int kUnits = 64;
constexpr int kOne = 512;  // The fixed-point scale of every weight.
constexpr int16_t kLargestActivation = 8 * kOne - 1;

struct Layer {
    int16_t unit[kUnits];

    int16_t activation(int i) const { return std::clamp<int16_t>(unit[i], 0, kLargestActivation); }
};

struct Portable {
    template <int Size>
    static Layer plus(const Layer& layer, const int16_t* weights, const int (&rows)[Size]) {
        using namespace vectors;
        Eight sums[kUnits / 8];
        for (int i = 0; i < kUnits / 8; ++i) sums[i] = load(layer.unit + 8 * i);
        for (int row : rows)
            for (int i = 0; i < kUnits / 8; ++i)
                sums[i] = add(sums[i], load(weights + row * kUnits + 8 * i));
        Layer sum;
        for (int i = 0; i < kUnits / 8; ++i) store(sum.unit + 8 * i, sums[i]);
        return sum;
    }

    static int score(const Layer& layer, const int16_t* output) {
        using namespace vectors;
        Four sums{};
        for (int i = 0; i < kUnits; i += 8)
            sums = add_products(sums, clamp(load(layer.unit + i), kLargestActivation),
                                load(output + i));
        return total(sums);
    }
};

#ifdef COURTPIECE_AVX2
inline const bool kHasAvx2 =
    (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));

struct Avx2 {
    template <int Size>
    [[COURTPIECE_AVX2]] static Layer plus(const Layer& layer, const int16_t* weights,
                                          const int (&rows)[Size]) {
        __m256i sums[kUnits / 16];
        for (int i = 0; i < kUnits / 16; ++i) sums[i] = load(layer.unit + 16 * i);
        for (int row : rows)
            for (int i = 0; i < kUnits / 16; ++i)
                sums[i] = _mm256_add_epi16(sums[i], load(weights + row * kUnits + 16 * i));
        Layer sum;
        for (int i = 0; i < kUnits / 16; ++i)
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(sum.unit + 16 * i), sums[i]);
        return sum;
    }

    [[COURTPIECE_AVX2]] static int score(const Layer& layer, const int16_t* output) {
        __m256i total = _mm256_setzero_si256();
        for (int i = 0; i < kUnits; i += 16) {
            __m256i active = _mm256_max_epi16(load(layer.unit + i), _mm256_setzero_si256());
            active = _mm256_min_epi16(active, _mm256_set1_epi16(kLargestActivation));
            total = _mm256_add_epi32(total, _mm256_madd_epi16(active, load(output + i)));
        }
        return vectors::total(
            _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1)));
    }

    [[COURTPIECE_AVX2]] static __m256i load(const int16_t* at) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(at));
    }
};
#endif

}  // namespace courtpiece

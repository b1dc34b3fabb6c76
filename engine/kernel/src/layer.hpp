// A layer of a net, and its arithmetic for each kind of processor. All give the same sums.
#pragma once

#include "vectors.hpp"

#if defined(__x86_64__) && !defined(COURTPIECE_NO_AVX2)
#define COURTPIECE_AVX2 gnu::target("avx2,bmi,bmi2")
#endif

namespace courtpiece {

constexpr int kUnits = 64;
constexpr int kOne = 64;        // The fixed-point scale of a unit.
constexpr int kDenseShift = 8;  // That of a weight in the dense layer, in bits.
constexpr int16_t kLargestActivation = 8 * kOne - 1;

struct Layer {
    int16_t unit[kUnits];

    // Units `i` and `i + 1` as one number.
    int32_t pair(int i) const {
        int32_t both;
        std::memcpy(&both, unit + i, sizeof both);
        return both;
    }

    Layer operator+(Layer other) const {
        for (int i = 0; i < kUnits; ++i) other.unit[i] += unit[i];
        return other;
    }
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

    // The sum of their activations, once `offset` is added to each.
    static Layer pool(const Layer (&layers)[4], const Layer& offset) {
        using namespace vectors;
        Layer pooled;
        for (int i = 0; i < kUnits; i += 8) {
            Eight sum{};
            for (const Layer& layer : layers)
                sum = add(sum, clamp(add(load(layer.unit + i), load(offset.unit + i)),
                                     kLargestActivation));
            store(pooled.unit + i, sum);
        }
        return pooled;
    }

    // The weights come two inputs at a time: for each output, that of one and that of the next.
    static Layer dense(const Layer& inputs, const int16_t* weights) {
        using namespace vectors;
        Layer outputs;
        for (int first = 0; first < kUnits; first += 32) {
            Four sums[8] = {};
            for (int i = 0; i < kUnits; i += 2)
                for (int j = 0; j < 8; ++j)
                    sums[j] = add_products(sums[j], repeat(inputs.pair(i)),
                                           load(weights + i * kUnits + 2 * first + 8 * j));
            for (int j = 0; j < 8; j += 2)
                store(outputs.unit + first + 4 * j, narrow<kDenseShift>(sums[j], sums[j + 1]));
        }
        return outputs;
    }

    static int score(const Layer& layer, const int16_t* output, int16_t most = kLargestActivation) {
        using namespace vectors;
        Four sums{};
        for (int i = 0; i < kUnits; i += 8)
            sums = add_products(sums, clamp(load(layer.unit + i), most),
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
        for (int i = 0; i < kUnits / 16; ++i) store(sum.unit + 16 * i, sums[i]);
        return sum;
    }

    [[COURTPIECE_AVX2]] static Layer pool(const Layer (&layers)[4], const Layer& offset) {
        Layer pooled;
        for (int i = 0; i < kUnits; i += 16) {
            __m256i sum = _mm256_setzero_si256();
            for (const Layer& layer : layers)
                sum = _mm256_add_epi16(
                    sum, clamp(_mm256_add_epi16(load(layer.unit + i), load(offset.unit + i)),
                               kLargestActivation));
            store(pooled.unit + i, sum);
        }
        return pooled;
    }

    [[COURTPIECE_AVX2]] static Layer dense(const Layer& inputs, const int16_t* weights) {
        __m256i sums[kUnits / 8] = {};
        for (int i = 0; i < kUnits; i += 2) {
            __m256i pair = _mm256_set1_epi32(inputs.pair(i));
            for (int j = 0; j < kUnits / 8; ++j)
                sums[j] = _mm256_add_epi32(
                    sums[j], _mm256_madd_epi16(pair, load(weights + i * kUnits + 16 * j)));
        }
        Layer outputs;
        for (int j = 0; j < kUnits / 8; j += 2) {
            __m256i mixed = _mm256_packs_epi32(_mm256_srai_epi32(sums[j], kDenseShift),
                                               _mm256_srai_epi32(sums[j + 1], kDenseShift));
            store(outputs.unit + 8 * j, _mm256_permute4x64_epi64(mixed, _MM_SHUFFLE(3, 1, 2, 0)));
        }
        return outputs;
    }

    [[COURTPIECE_AVX2]] static int score(const Layer& layer, const int16_t* output,
                                         int16_t most = kLargestActivation) {
        __m256i sums = _mm256_setzero_si256();
        for (int i = 0; i < kUnits; i += 16)
            sums = _mm256_add_epi32(
                sums, _mm256_madd_epi16(clamp(load(layer.unit + i), most), load(output + i)));
        return vectors::total(
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1)));
    }

    template <class Work>
    [[COURTPIECE_AVX2, gnu::flatten]] static void run(Work work) {
        work(Avx2{});
    }

private:
    [[COURTPIECE_AVX2]] static __m256i load(const int16_t* at) {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(at));
    }
    [[COURTPIECE_AVX2]] static void store(int16_t* at, __m256i lanes) {
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(at), lanes);
    }
    [[COURTPIECE_AVX2]] static __m256i clamp(__m256i lanes, int16_t most) {
        return _mm256_min_epi16(_mm256_max_epi16(lanes, _mm256_setzero_si256()),
                                _mm256_set1_epi16(most));
    }
};
#endif

// Calls `work(lanes)` with the quickest arithmetic that this processor has.
template <class Work>
[[gnu::flatten]] void with_best_lanes(Work work) {
#ifdef COURTPIECE_AVX2
    if (kHasAvx2) return Avx2::run(work);
#endif
    work(Portable{});
}

}  // namespace courtpiece

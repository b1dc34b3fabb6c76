// Answers the calls of courtpiece_sample that targets.py sends, on whatever it was built for.
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "../../engine/kernel/src/search.cpp"

using namespace courtpiece;

// With these the C++ library is not needed, which zig would take minutes to build for each target.
void* operator new(size_t size) { return malloc(size); }
void operator delete(void* at) noexcept { free(at); }
void operator delete(void* at, size_t) noexcept { free(at); }
void std::__libcpp_verbose_abort(const char*, ...) noexcept { abort(); }

template <class Item>
bool take(Item& item, size_t bytes = sizeof(Item)) {
    return fread(&item, 1, bytes, stdin) == bytes;
}

int main() {
    int32_t bytes, moves[kMostMoves], size, layouts;
    take(bytes);
    std::vector<int16_t> weights(bytes / 2);
    take(weights[0], bytes);
    for (Position position; take(position);) {
        Worth worth;
        Method method{};
        Reading reading{};
        uint64_t seed;
        take(worth), take(method, offsetof(Method, policy)), take(size);
        take(moves, 4 * size), take(layouts), take(seed);
        method.policy = weights.data();
        if (method.trust[0] || method.trust[1]) {
            courtpiece_read(&position, &worth, &method, &reading);
            method.reading = &reading;
        }
        Tally tally{};
        courtpiece_sample(&position, &worth, &method, moves, size, layouts, seed, &tally);
        fwrite(&tally, sizeof tally, 1, stdout);
    }
}

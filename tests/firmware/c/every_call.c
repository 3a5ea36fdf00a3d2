/* Calls each function of one game on every argument up to its limit, one past it, and some huge
 * ones, and prints a checksum for each. The test gives the limits, and MEMORY, LIMITS or
 * CHIITOITSU: an ATmega328P has no room for all of Memory's tables at once. */

#include "chiitoitsu.h"
#include "memory.h"
/* A second time, as when two other headers each bring them in. */
#include "chiitoitsu.h"
#include "memory.h"

#include "serial.h"

/* The number after n, as in the Rust side's `up_to`, or 0 after the last. */
static uint32_t after(uint32_t n, uint32_t limit)
{
    static const uint32_t huge[] = {65535, 65546, 2147483650, UINT32_MAX};
    unsigned i;

    if (n <= limit)
        return n + 1;
    for (i = 0; i < sizeof huge / sizeof *huge; i++)
        if (huge[i] > n)
            return huge[i];
    return 0;
}

#define EACH(n, limit) for (uint32_t n = 0, more = 1; more; more = n = after(n, limit))

static uint32_t sum;

static void add(uint32_t answer)
{
    sum = (sum ^ answer) * UINT32_C(16777619) + 1;
}

static void print_sum(void)
{
    print_hex(sum);
    sum = 0;
}

int main(void)
{
#ifdef MEMORY
    EACH(pairs, MAX_PAIRS) add(pairodds_memory_thousandths(pairs));
    print_sum();
    EACH(pairs, MAX_PAIRS) add(pairodds_memory_tenths(pairs));
    print_sum();
    EACH(pairs, MAX_FORGETFUL_PAIRS) EACH(faces, MAX_FORGETFUL_PAIRS)
        add(pairodds_memory_thousandths_remembering(pairs, faces));
    print_sum();
    EACH(pairs, MAX_CHANCE_PAIRS) EACH(moves, 2 * MAX_CHANCE_PAIRS)
        add(pairodds_memory_billionths_within(pairs, moves));
    print_sum();
    EACH(left, MAX_POSITION_PAIRS) EACH(known, MAX_POSITION_PAIRS)
        add(pairodds_memory_position_thousandths(left, known));
    print_sum();
#elif defined(LIMITS)
    EACH(pairs, MAX_FORGETFUL_PAIRS) EACH(percent, 100) EACH(faces, MAX_LIMIT_FACES)
        add(pairodds_memory_move_limit(pairs, percent, faces));
    EACH(pairs, MAX_FORGETFUL_PAIRS) EACH(stars, 3) add(pairodds_memory_star_limit(pairs, stars));
    EACH(pairs, MAX_FORGETFUL_PAIRS) EACH(moves, 1000) add(pairodds_memory_stars_earned(pairs, moves));
    add(PAIRODDS_MEMORY_MAX_PAIRS);
    print_sum();
#else
    EACH(pairs, HAND_TILES / 2) EACH(singles, HAND_TILES)
        add(pairodds_chiitoitsu_modular(pairs, singles));
    print_sum();
    EACH(pairs, HAND_TILES / 2) EACH(singles, HAND_TILES)
        add(pairodds_chiitoitsu_thousandths(pairs, singles));
    print_sum();
    EACH(pairs, HAND_TILES / 2) EACH(singles, HAND_TILES) EACH(draws, MAX_UNSEEN)
        add(pairodds_chiitoitsu_billionths_within(pairs, singles, draws));
    print_sum();
#endif
    stop();
    return 0;
}

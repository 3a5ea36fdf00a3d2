#ifndef PAIRODDS_CHIITOITSU_H
#define PAIRODDS_CHIITOITSU_H

/* These are for a dealt hand of @tiles@ tiles. Its pairs are the kinds that it holds twice or more, and
 * its singles those that it holds once. The game is solitaire: no opponents, no calls, no other way
 * to win, and every useful tile still unseen. */

static inline uint32_t pairodds_chiitoitsu_index_(uint32_t pairs, uint32_t singles)
{
    /* For each number of pairs, the index of the hand with no third or fourth copy. */
    static const @spareless.type@ spareless[] PAIRODDS_TABLE_ = {@spareless@};
    uint32_t spares;

    if (pairs > @pairs@ || singles > @tiles@ - 2 * pairs)
        return PAIRODDS_NONE;
    spares = @tiles@ - 2 * pairs - singles;
    return spares > 2 * pairs ? PAIRODDS_NONE : PAIRODDS_ENTRY_(spareless, pairs) - spares;
}

/* The mean draws that reach seven pairs, as a fraction modulo @modulus@: the contest's answer. */
static inline uint32_t pairodds_chiitoitsu_modular(uint32_t pairs, uint32_t singles)
{
    static const @residues.type@ residues[] PAIRODDS_TABLE_ = {@residues@};
    const uint32_t shape = pairodds_chiitoitsu_index_(pairs, singles);

    return shape == PAIRODDS_NONE ? PAIRODDS_NONE : PAIRODDS_ENTRY_(residues, shape);
}

/* Thousandths of the same mean. */
static inline uint32_t pairodds_chiitoitsu_thousandths(uint32_t pairs, uint32_t singles)
{
    static const @means.type@ means[] PAIRODDS_TABLE_ = {@means@};
    const uint32_t shape = pairodds_chiitoitsu_index_(pairs, singles);

    return shape == PAIRODDS_NONE ? PAIRODDS_NONE : PAIRODDS_ENTRY_(means, shape);
}

/* Billionths of the chance to reach seven pairs in at most this many draws. */
static inline uint32_t pairodds_chiitoitsu_billionths_within(uint32_t pairs, uint32_t singles, uint32_t draws)
{
    /* Each hand's chances, from its first above 0 to its first of 1; the draws that the first
     * stands for; and where it is. */
    static const @chances.type@ chances[] PAIRODDS_TABLE_ = {@chances@};
    static const @firsts.type@ firsts[] PAIRODDS_TABLE_ = {@firsts@};
    static const @starts.type@ starts[] PAIRODDS_TABLE_ = {@starts@};
    const uint32_t shape = pairodds_chiitoitsu_index_(pairs, singles);
    uint32_t first, start, last;

    if (shape == PAIRODDS_NONE)
        return PAIRODDS_NONE;
    first = PAIRODDS_ENTRY_(firsts, shape);
    start = PAIRODDS_ENTRY_(starts, shape);
    last = PAIRODDS_ENTRY_(starts, shape + 1) - 1;
    if (draws < first)
        return 0;
    return PAIRODDS_ENTRY_(chances, draws - first < last - start ? start + (draws - first) : last);
}

#endif

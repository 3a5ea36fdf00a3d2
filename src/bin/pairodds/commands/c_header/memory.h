#ifndef PAIRODDS_MEMORY_H
#define PAIRODDS_MEMORY_H

/* No function here answers for more pairs. Some stop sooner, as their comments say. */
#define PAIRODDS_MEMORY_MAX_PAIRS @moves.pairs@

/* Thousandths of the mean moves that clear a board of 1 to @moves.pairs@ pairs, for a player who
 * forgets nothing. A move turns over two cards. */
static inline uint32_t pairodds_memory_thousandths(uint32_t pairs)
{
    static const @moves.type@ moves[] PAIRODDS_TABLE_ = {@moves@};

    if (pairs < 1 || pairs > @moves.pairs@)
        return PAIRODDS_NONE;
    return PAIRODDS_ENTRY_(moves, pairs - 1);
}

/* Tenths of the same mean, for a small display. */
static inline uint32_t pairodds_memory_tenths(uint32_t pairs)
{
    static const @tenths.type@ tenths[] PAIRODDS_TABLE_ = {@tenths@};

    if (pairs < 1 || pairs > @moves.pairs@)
        return PAIRODDS_NONE;
    return PAIRODDS_ENTRY_(tenths, pairs - 1);
}

/* Thousandths of the mean for 1 to @forgetful.pairs@ pairs, and a player who keeps at most this many
 * faces in mind. */
static inline uint32_t pairodds_memory_thousandths_remembering(uint32_t pairs, uint32_t faces)
{
    /* For each board, from no faces to as many as it has pairs. */
    static const @forgetful.type@ forgetful[] PAIRODDS_TABLE_ = {@forgetful@};

    if (pairs < 1 || pairs > @forgetful.pairs@)
        return PAIRODDS_NONE;
    return PAIRODDS_ENTRY_(forgetful, (pairs - 1) * (pairs + 2) / 2 + (faces < pairs ? faces : pairs));
}

/* The fewest moves that are enough in this percentage of such a player's games: 5, 10 and so on to
 * 95. It is for 1 to @limits.pairs@ pairs, and up to @faces@ faces. */
static inline uint32_t pairodds_memory_move_limit(uint32_t pairs, uint32_t percent, uint32_t faces)
{
    /* For each board and each number of faces, the 19 percentages. */
    static const @limits.type@ limits[] PAIRODDS_TABLE_ = {@limits@};
    /* Up to 100 this is a fifth, without the division that a small chip lacks. */
    const uint32_t step = percent * 205 >> 10;

    if (pairs < 1 || pairs > @limits.pairs@ || faces > @faces@ || step < 1 || step > 19 || step * 5 != percent)
        return PAIRODDS_NONE;
    return PAIRODDS_ENTRY_(limits, ((pairs - 1) * (@faces@ + 1) + faces) * 19 + step - 1);
}

static inline uint32_t pairodds_memory_star_entry_(size_t index)
{
    /* Each board's limit for one star, then each board's for two, and then for three. */
    static const @stars.type@ limits[] PAIRODDS_TABLE_ = {@stars@};

    return PAIRODDS_ENTRY_(limits, index);
}

/* The stars, from 0 to 3, that a game of this many moves earns on a board of 1 to @stars.pairs@ pairs.
 * Players who keep 2, 4 and 7 faces earn one star, two and three in at least 8 games of 10. They are
 * a model, so playtest. */
static inline uint32_t pairodds_memory_stars_earned(uint32_t pairs, uint32_t moves)
{
    const uint32_t board = pairs - 1;
    uint32_t stars = 0;
    size_t entry;

    if (board >= @stars.pairs@)
        return PAIRODDS_NONE;
    /* No limit is higher, so the moves then fit the table's type, which a small chip compares in less code. */
    if (moves > @stars.highest@)
        return 0;
    for (entry = (size_t)board; entry < 3 * @stars.pairs@; entry += @stars.pairs@)
        if ((@stars.type@)moves <= (@stars.type@)pairodds_memory_star_entry_(entry))
            stars++;
    return stars;
}

/* The most moves that earn 1, 2 or 3 stars on such a board, to show to the player. */
static inline uint32_t pairodds_memory_star_limit(uint32_t pairs, uint32_t stars)
{
    if (pairs < 1 || pairs > @stars.pairs@ || stars < 1 || stars > 3)
        return PAIRODDS_NONE;
    return pairodds_memory_star_entry_((size_t)(stars - 1) * @stars.pairs@ + (size_t)(pairs - 1));
}

/* Billionths of the chance that a player who forgets nothing clears a board of 1 to @chances.pairs@
 * pairs in at most this many moves. */
static inline uint32_t pairodds_memory_billionths_within(uint32_t pairs, uint32_t moves)
{
    /* Each board's chances, from its first above 0 to its first of 1; the moves that the first
     * stands for; and where it is. */
    static const @chances.type@ chances[] PAIRODDS_TABLE_ = {@chances@};
    static const @firsts.type@ firsts[] PAIRODDS_TABLE_ = {@firsts@};
    static const @starts.type@ starts[] PAIRODDS_TABLE_ = {@starts@};
    uint32_t first, start, last;

    if (pairs < 1 || pairs > @chances.pairs@)
        return PAIRODDS_NONE;
    first = PAIRODDS_ENTRY_(firsts, pairs - 1);
    start = PAIRODDS_ENTRY_(starts, pairs - 1);
    last = PAIRODDS_ENTRY_(starts, pairs) - 1;
    if (moves < first)
        return 0;
    return PAIRODDS_ENTRY_(chances, moves - first < last - start ? start + (moves - first) : last);
}

/* Thousandths of the mean moves that such a player still needs with 0 to @positions.pairs@ pairs left, of
 * which known_singles have shown one card. Leave out a pair whose cards are both known, and add
 * 1000 for it unless the result is PAIRODDS_NONE. */
static inline uint32_t pairodds_memory_position_thousandths(uint32_t pairs_left, uint32_t known_singles)
{
    /* For each number of pairs left, from no known single to one for each. */
    static const @positions.type@ positions[] PAIRODDS_TABLE_ = {@positions@};

    if (pairs_left > @positions.pairs@ || known_singles > pairs_left)
        return PAIRODDS_NONE;
    return PAIRODDS_ENTRY_(positions, pairs_left * (pairs_left + 1) / 2 + known_singles);
}

#endif

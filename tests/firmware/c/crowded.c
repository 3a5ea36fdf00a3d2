/* Looks up a few figures on a chip whose flash is crowded by crowd.c, which is linked before or after
 * this file. With ALL_TABLES, it also brings in every table. */

#include "chiitoitsu.h"
#include "memory.h"
#include "serial.h"

uint32_t from_the_crowd(uint32_t pairs);

int main(void)
{
    volatile uint32_t pairs = 8, singles = 5;

    print_hex(pairodds_memory_thousandths(pairs));
    print_hex(pairodds_memory_star_limit(pairs, 3));
#ifdef ALL_TABLES
    print_hex(pairodds_memory_tenths(pairs));
    print_hex(pairodds_memory_thousandths_remembering(pairs, 4));
    print_hex(pairodds_memory_move_limit(pairs + 42, 95, 10));
    print_hex(pairodds_memory_billionths_within(pairs, 12));
    print_hex(pairodds_memory_position_thousandths(pairs, singles));
    print_hex(pairodds_chiitoitsu_modular(4, singles));
    print_hex(pairodds_chiitoitsu_thousandths(4, singles));
    print_hex(pairodds_chiitoitsu_billionths_within(4, singles, 18));
#else
    (void)singles;
#endif
    print_hex(from_the_crowd(pairs));
    stop();
    return 0;
}

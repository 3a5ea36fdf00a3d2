/* What else a program has in flash: PICTURES of 66 KB, a second copy of a table, or a FONT of 12 KB
 * that it reads by 16-bit addresses. */

#include <avr/pgmspace.h>

#include "memory.h"

uint32_t from_the_crowd(uint32_t pairs);

#ifdef PICTURES
static const uint8_t first[22000] PROGMEM = {1}, second[22000] PROGMEM = {2}, third[22000] PROGMEM = {4};

uint32_t from_the_crowd(uint32_t pairs)
{
    return (uint32_t)pgm_read_byte_far(pgm_get_far_address(first) + pairs - 8)
        + pgm_read_byte_far(pgm_get_far_address(second) + pairs - 8)
        + pgm_read_byte_far(pgm_get_far_address(third) + pairs - 8);
}
#elif defined(FONT)
#define TEN(x) x, x, x, x, x, x, x, x, x, x
#define THOUSAND(x) TEN(TEN(TEN(x)))
static const uint8_t font[] PROGMEM = {TEN(THOUSAND(1)), THOUSAND(1), THOUSAND(7)};

uint32_t from_the_crowd(uint32_t pairs)
{
    return pgm_read_byte(&font[sizeof font - pairs]);
}
#else
uint32_t from_the_crowd(uint32_t pairs)
{
    return pairodds_memory_move_limit(pairs + 42, 95, 10);
}
#endif

/* pairodds @version@
 * Made by: @command@
 *
 * For C99 and C++11, with no floating point. Each table stands inside its function, so an
 * optimised build keeps only those that it calls. They go to PROGMEM on an AVR, and wherever that
 * macro and its readers are defined before this file is included. Each source file that calls a
 * function gets a copy of its table.
 *
 * Thousandths are a mean times 1000, rounded half up. Rounding them again to fewer places can be
 * off by one in the last place.
 *
 * Billionths are a chance times 1000000000, rounded to the nearest. So 0 and 1000000000 need not
 * mean impossible and certain.
 */

#ifndef PAIRODDS_COMMON_H
#define PAIRODDS_COMMON_H

#include <stddef.h>
#include <stdint.h>

/* What a function returns for arguments that its table does not cover. Test for it first: as a
 * limit it lets every game pass, as a chance it beats any other, and adding to it wraps round. */
#define PAIRODDS_NONE UINT32_MAX

/* A name that ends in an underscore is for this file's own use. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#endif
#if defined(PROGMEM) && defined(pgm_read_byte) && defined(pgm_read_word) && defined(pgm_read_dword)
#define PAIRODDS_FLASH_ PROGMEM
#define PAIRODDS_READ_(entry) pairodds_read_(&(entry), sizeof(entry))
/* On some cores the readers are plain casts. Behind this function the compiler cannot see the
 * entry's type, so it does not warn of aliasing in the branches that are never taken. */
static inline uint32_t pairodds_read_(const void *entry, size_t size)
{
    if (size == 1)
        return (uint32_t)pgm_read_byte(entry);
    if (size == 2)
        return (uint32_t)pgm_read_word(entry);
    return (uint32_t)pgm_read_dword(entry);
}
#else
#define PAIRODDS_FLASH_
#define PAIRODDS_READ_(entry) ((uint32_t)(entry))
#endif

#endif


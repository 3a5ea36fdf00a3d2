/* pairodds @version@
 * Made by: @command@
 *
 * For C99 and C++11, with no floating point. Each table stands inside its function, so an
 * optimised build keeps only those that it calls. They stay in flash, with no setting. Each source
 * file that calls a function gets a copy of its table.
 *
 * Thousandths and tenths are the exact mean times 1000 or 10, rounded half up.
 *
 * Billionths are a chance times 1000000000, rounded to the nearest. So 0 and 1000000000 need not
 * mean impossible and certain.
 */

#ifndef PAIRODDS_TABLES_H
#define PAIRODDS_TABLES_H

#include <stddef.h>
#include <stdint.h>

/* What a function returns for arguments that its table does not cover. Test for it first: as a
 * limit it lets every game pass, as a chance it beats any other, and adding to it wraps round. */
#define PAIRODDS_NONE UINT32_MAX

#if defined(__AVR__)
#include <avr/pgmspace.h>
#elif defined(ARDUINO_ARCH_ESP8266)
#include <pgmspace.h>
#endif

/* PAIRODDS_TABLE_ keeps a table in flash, and PAIRODDS_ENTRY_ reads it there. A name that ends in
 * an underscore is for this file's own use. */
#if defined(__AVR_HAVE_ELPM__)
/* An AVR with over 64 KiB. PROGMEM is linked first, and is read by 16-bit addresses. So the tables
 * go among the code, where they push none of your data out of reach, and are read by far addresses.
 * The code after them must start at an even address. */
#define PAIRODDS_TABLE_ __attribute__((section(".text.pairodds"), aligned(2)))
#define PAIRODDS_ENTRY_(table, index) \
    pairodds_read_far_(pgm_get_far_address(table) + (size_t)(index) * sizeof *(table), sizeof *(table))
static inline uint32_t pairodds_read_far_(uint_farptr_t entry, size_t size)
{
    if (size == 1)
        return pgm_read_byte_far(entry);
    if (size == 2)
        return pgm_read_word_far(entry);
    return pgm_read_dword_far(entry);
}

#elif defined(__AVR_TINY__)
/* A reduced-core ATtiny reads flash like RAM, at an offset that the compiler adds. */
#define PAIRODDS_TABLE_ PROGMEM
#define PAIRODDS_ENTRY_(table, index) ((uint32_t)(table)[index])

#elif defined(__IMXRT1062__) && defined(TEENSYDUINO)
/* A Teensy 4 copies constants to RAM, but for those in sections with such a name. */
#define PAIRODDS_TABLE_ __attribute__((section(".progmem.pairodds")))
#define PAIRODDS_ENTRY_(table, index) ((uint32_t)(table)[index])

#elif defined(PROGMEM) && defined(pgm_read_byte) && defined(pgm_read_word) && defined(pgm_read_dword)
#define PAIRODDS_TABLE_ PROGMEM
#define PAIRODDS_ENTRY_(table, index) pairodds_read_near_(&(table)[index], sizeof *(table))
/* Behind this function the compiler cannot see the entry's type, so it does not warn of aliasing in
 * the branches that are never taken. Some cores' readers only follow the pointer, so it needs its
 * type. Others read a signed number, so the result needs its own. */
static inline uint32_t pairodds_read_near_(const void *entry, size_t size)
{
    if (size == 1)
        return (uint8_t)pgm_read_byte((const uint8_t *)entry);
    if (size == 2)
        return (uint16_t)pgm_read_word((const uint16_t *)entry);
    return (uint32_t)pgm_read_dword((const uint32_t *)entry);
}

#else
#define PAIRODDS_TABLE_
#define PAIRODDS_ENTRY_(table, index) ((uint32_t)(table)[index])
#endif

#endif


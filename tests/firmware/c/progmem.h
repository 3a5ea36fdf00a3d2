/* Stands in, on the host, for a core such as the ESP8266's. It has that core's four macros, and a
 * reader that stops the program unless it is given a place in the flash. */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The linker marks both ends of a section. */
extern const char __start_flash[], __stop_flash[];

static inline uint32_t read_flash(const void *place, size_t bytes)
{
    uint32_t value = 0;

    if ((const char *)place < __start_flash || (const char *)place + bytes > __stop_flash)
        abort();
    memcpy(&value, place, bytes);
    return value;
}

#define PROGMEM __attribute__((section("flash")))
#define pgm_read_byte(place) ((uint8_t)read_flash(place, 1))
#define pgm_read_word(place) ((uint16_t)read_flash(place, 2))
#define pgm_read_dword(place) read_flash(place, 4)

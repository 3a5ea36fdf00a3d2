/* Stands in, on the host, for the SAMD and other ARM cores. Their flash is read like any memory, so
 * PROGMEM is empty and each reader is a plain cast. */

#include <stdint.h>

#define PROGMEM
#define pgm_read_byte(place) (*(const uint8_t *)(place))
#define pgm_read_word(place) (*(const uint16_t *)(place))
#define pgm_read_dword(place) (*(const uint32_t *)(place))

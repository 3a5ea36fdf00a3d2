/* Stands in, on the host, for a core such as chipKIT's, whose readers cast to signed types. */

#include <stdint.h>

#define PROGMEM
#define pgm_read_byte(place) (*(const int8_t *)(place))
#define pgm_read_word(place) (*(const int16_t *)(place))
#define pgm_read_dword(place) (*(const int32_t *)(place))

/* Stands in, on the host, for a core whose readers only follow the pointer that they are given. */

#define PROGMEM
#define pgm_read_byte(place) (*(place))
#define pgm_read_word(place) (*(place))
#define pgm_read_dword(place) (*(place))

/* With PAR, this looks up one board's par. Without, it uses nothing from either header. */

#include "chiitoitsu.h"
#include "memory.h"

int main(void)
{
    volatile uint32_t number = 8;

#ifdef PAR
    number = pairodds_memory_thousandths(number);
#endif
    return number == 0;
}

/* Works out CALL, an expression in a, b and c. Without it, this uses nothing from either header. */

#include "chiitoitsu.h"
#include "memory.h"

#ifndef CALL
#define CALL a
#endif

int main(void)
{
    volatile uint32_t a = 8, b = 2, c = 8;

    a = CALL;
    return a == b + c;
}

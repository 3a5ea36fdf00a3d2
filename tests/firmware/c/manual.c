/* Calls the manual's example, on boards that its header covers and on some that it does not. */

#include <stdio.h>

#include "example.c"

static void print(uint32_t pairs, uint32_t moves)
{
    printf("%u %d\n", (unsigned)par(pairs), stars_earned(pairs, moves));
}

int main(void)
{
    print(8, 13);
    print(8, 14);
    print(8, 15);
    print(8, 22);
    print(8, 23);
    print(18, 9999);

    print(0, 0);
    print(19, 19);
    print(20, 9999);
    return 0;
}

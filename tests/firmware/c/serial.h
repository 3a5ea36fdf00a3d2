/* Prints numbers on the host, or on an AVR's first UART. */

#include <stdint.h>

#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/sleep.h>

static void put(char symbol)
{
    UCSR0B = 1 << TXEN0;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)symbol;
}

/* The simulator ends when the chip sleeps with its interrupts off. */
static void stop(void)
{
    cli();
    sleep_cpu();
}
#else
#include <stdio.h>
#define put putchar
#define stop()
#endif

static void print_hex(uint32_t number)
{
    for (int digits = 0; digits < 8; digits++, number <<= 4)
        put("0123456789abcdef"[number >> 28]);
    put('\n');
}

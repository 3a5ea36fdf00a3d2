/* The micro:bit, with the larger flash that its runner gives it. The MPS2 board has memory here too. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 512K
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}

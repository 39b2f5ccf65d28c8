/* The MD5 hash of up to 55 bytes, which make one block. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>

static void digest(const uint32_t block[16], uint32_t state[4]) {
    static const int shifts[4][4] = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    for (int i = 0; i < 64; i++) {
        uint32_t mixed;
        if (i < 16)
            mixed = ((b & c) | (~b & d)) + block[i];
        else if (i < 32)
            mixed = ((d & b) | (~d & c)) + block[(5 * i + 1) % 16];
        else if (i < 48)
            mixed = (b ^ c ^ d) + block[(3 * i + 5) % 16];
        else
            mixed = (c ^ (b | ~d)) + block[7 * i % 16];
        mixed += a + (uint32_t)(fabs(sin(i + 1)) * 4294967296.0);
        int shift = shifts[i / 16][i % 4];
        a = d;
        d = c;
        c = b;
        b += mixed << shift | mixed >> (32 - shift);
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
}

int main(void) {
    uint32_t block[16] = {0}, state[4] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
    int size = 0;
    for (int c; size < 55 && (c = getchar()) != EOF; size++)
        block[size / 4] |= (uint32_t)c << size % 4 * 8;
    block[size / 4] |= 0x80u << size % 4 * 8;
    block[14] = 8 * size;
    digest(block, state);
    for (int i = 0; i < 16; i++)
        printf("%02x", state[i / 4] >> i % 4 * 8 & 0xff);
    printf("\n");
    return 0;
}

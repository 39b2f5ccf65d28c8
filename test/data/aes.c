/* AES-128, with a function for each step of FIPS 197. It reads a key and a block as 32 hexadecimal
   bytes, prints the cipher text, and fails unless that decrypts to the block. */
#include <stdio.h>
#include <string.h>

typedef unsigned char byte;

static byte sbox[256];
static byte inverse_sbox[256];

static byte multiply(byte a, byte b) {
    byte product = 0;
    for (; b != 0; b >>= 1) {
        if (b & 1) product ^= a;
        a = (byte)((a << 1) ^ (a & 0x80 ? 0x1b : 0));
    }
    return product;
}

/* Section 5.1.1: the inverse in the field, and then an affine map. 3 generates the field. */
static void make_boxes(void) {
    byte powers[256];
    powers[0] = 1;
    for (int n = 1; n < 256; n++) powers[n] = multiply(powers[n - 1], 3);
    sbox[0] = 0x63;
    for (int n = 0; n < 255; n++) {
        unsigned inverse = powers[255 - n];
        unsigned spread = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4;
        sbox[powers[n]] = (byte)(spread ^ spread >> 8 ^ 0x63);
    }
    for (int n = 0; n < 256; n++) inverse_sbox[sbox[n]] = (byte)n;
}

static void block_to_state(const byte in[16], byte state[4][4]) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) state[r][c] = in[r + 4 * c];
}

static void state_to_block(byte state[4][4], byte out[16]) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) out[r + 4 * c] = state[r][c];
}

static void sub_bytes(byte state[4][4]) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) state[r][c] = sbox[state[r][c]];
}

static void inverse_sub_bytes(byte state[4][4]) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) state[r][c] = inverse_sbox[state[r][c]];
}

static void shift_rows(byte state[4][4]) {
    for (int r = 1; r < 4; r++) {
        byte row[4];
        for (int c = 0; c < 4; c++) row[c] = state[r][(c + r) % 4];
        memcpy(state[r], row, 4);
    }
}

static void inverse_shift_rows(byte state[4][4]) {
    for (int r = 1; r < 4; r++) {
        byte row[4];
        for (int c = 0; c < 4; c++) row[(c + r) % 4] = state[r][c];
        memcpy(state[r], row, 4);
    }
}

static void mix_columns(byte state[4][4]) {
    for (int c = 0; c < 4; c++) {
        byte s[4] = {state[0][c], state[1][c], state[2][c], state[3][c]};
        for (int r = 0; r < 4; r++)
            state[r][c] = multiply(s[r], 2) ^ multiply(s[(r + 1) % 4], 3) ^ s[(r + 2) % 4] ^ s[(r + 3) % 4];
    }
}

static void inverse_mix_columns(byte state[4][4]) {
    for (int c = 0; c < 4; c++) {
        byte s[4] = {state[0][c], state[1][c], state[2][c], state[3][c]};
        for (int r = 0; r < 4; r++)
            state[r][c] = multiply(s[r], 14) ^ multiply(s[(r + 1) % 4], 11) ^
                          multiply(s[(r + 2) % 4], 13) ^ multiply(s[(r + 3) % 4], 9);
    }
}

static void add_round_key(byte state[4][4], byte words[][4]) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) state[r][c] ^= words[c][r];
}

static void sub_word(byte word[4]) {
    for (int n = 0; n < 4; n++) word[n] = sbox[word[n]];
}

static void rot_word(byte word[4]) {
    byte first = word[0];
    for (int n = 0; n < 3; n++) word[n] = word[n + 1];
    word[3] = first;
}

static void xor_word(const byte left[4], const byte right[4], byte sum[4]) {
    for (int n = 0; n < 4; n++) sum[n] = left[n] ^ right[n];
}

static void expand_key(const byte key[16], byte words[44][4]) {
    byte constant = 1;
    memcpy(words, key, 16);
    for (int n = 4; n < 44; n++) {
        byte temp[4];
        memcpy(temp, words[n - 1], 4);
        if (n % 4 == 0) {
            rot_word(temp);
            sub_word(temp);
            temp[0] ^= constant;
            constant = multiply(constant, 2);
        }
        xor_word(words[n - 4], temp, words[n]);
    }
}

static void cipher(const byte in[16], byte out[16], byte words[44][4]) {
    byte state[4][4];
    block_to_state(in, state);
    add_round_key(state, words);
    for (int round = 1; round <= 10; round++) {
        sub_bytes(state);
        shift_rows(state);
        if (round < 10) mix_columns(state);
        add_round_key(state, words + 4 * round);
    }
    state_to_block(state, out);
}

static void inverse_cipher(const byte in[16], byte out[16], byte words[44][4]) {
    byte state[4][4];
    block_to_state(in, state);
    add_round_key(state, words + 40);
    for (int round = 9; round >= 0; round--) {
        inverse_shift_rows(state);
        inverse_sub_bytes(state);
        add_round_key(state, words + 4 * round);
        if (round > 0) inverse_mix_columns(state);
    }
    state_to_block(state, out);
}

int main(void) {
    byte key[16], block[16], secret[16], plain[16], words[44][4];
    for (int n = 0; n < 32; n++)
        if (scanf("%2hhx", n < 16 ? &key[n] : &block[n - 16]) != 1) return 2;
    make_boxes();
    expand_key(key, words);
    cipher(block, secret, words);
    inverse_cipher(secret, plain, words);
    for (int n = 0; n < 16; n++) printf("%02x", secret[n]);
    printf("\n");
    return memcmp(plain, block, 16) != 0;
}

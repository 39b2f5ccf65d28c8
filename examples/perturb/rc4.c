/* Encrypts a word with a key by RC4. */
#include <stdio.h>
#include <string.h>

static unsigned char box[256];

static void exchange(int i, int j) {
    unsigned char saved = box[i];
    box[i] = box[j];
    box[j] = saved;
}

static void schedule(const char *key, int length) {
    for (int i = 0; i < 256; i++)
        box[i] = (unsigned char)i;
    for (int i = 0, j = 0; i < 256; i++) {
        j = (j + box[i] + (unsigned char)key[i % length]) % 256;
        exchange(i, j);
    }
}

int main(void) {
    char key[65], text[65];
    if (scanf("%64s %64s", key, text) != 2)
        return 1;
    schedule(key, (int)strlen(key));
    for (int n = 0, j = 0; text[n] != 0; n++) {
        int i = (n + 1) % 256;
        j = (j + box[i]) % 256;
        exchange(i, j);
        printf("%02X", (unsigned char)text[n] ^ box[(box[i] + box[j]) % 256]);
    }
    printf("\n");
    return 0;
}

#include <aprkit/agr.h>

void encryptor(void) {
    for (;;) {
        unsigned long long y = agr_receive("enc");
        y *= 2;
        agr_send("getEnc", y);
    }
}

#include <aprkit/agr.h>

void client(void) {
    for (;;) {
        unsigned long long x = agr_receive("read");
        while (x <= 999)
            x = agr_receive("read");
        agr_send("enc", x);
        unsigned long long x2 = agr_receive("getEnc");
    }
}

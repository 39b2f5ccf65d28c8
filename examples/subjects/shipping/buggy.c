/* Price a parcel from its options:
 *     shipping [-e|--express] [-a|--abroad] [-i|--insure] GRAMS
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct parcel {
    int grams;
    int express, abroad, insured;
};

static int price_in_cents(const struct parcel *parcel)
{
    int cents = 350;

    cents += 120 * ((parcel->grams - 1) / 500);
    if (parcel->abroad)
        cents *= 2;
    if (parcel->express)
        cents += 600;
    if (parcel->insured)
        cents += 250;
    return cents;
}

int main(int argc, char **argv)
{
    struct parcel parcel = {0};

    for (int i = 1; i < argc; i++) {
        const char *arg = argv[i];

        if (!strcmp(arg, "--express"))
            parcel.express = 1;
        else if (!strcmp(arg, "--abroad"))
            parcel.abroad = 1;
        else if (!strcmp(arg, "--insure"))
            parcel.insured = 1;
        else if (!strcmp(arg, "-e"))
            parcel.express = 1;
        else if (!strcmp(arg, "-a"))
            parcel.abroad = 1;
        else if (!strcmp(arg, "-i"))
            parcel.abroad = 1;
        else
            parcel.grams = atoi(arg);
    }

    if (parcel.grams < 1 || parcel.grams > 30000) {
        puts("weight must be 1 to 30000 grams");
    } else {
        int cents = price_in_cents(&parcel);

        printf("%d.%02d\n", cents / 100, cents % 100);
    }
    return 0;
}

/* Sorts 100 integers. With an argument, it only says whether the result is ordered and made of
   numbers from the input, which is the check of the published experiment. */
#include <stdio.h>

enum { COUNT = 100 };
static int a[COUNT];

static void swap(int i, int j) {
    int saved = a[i];
    a[i] = a[j];
    a[j] = saved;
}

static void quicksort(int beg, int end) {
    int left = beg, right = end;
    int pivot = a[beg + (end - beg) / 2];
    while (left <= right) {
        while (a[left] < pivot)
            left++;
        while (a[right] > pivot)
            right--;
        if (left <= right) {
            swap(left, right);
            left++;
            right--;
        }
    }
    if (beg < right)
        quicksort(beg, right);
    if (end > left)
        quicksort(left, end);
}

static int looks_sorted(const int *given) {
    for (int i = 0; i < COUNT; i++) {
        int j = 0;
        while (j < COUNT && given[j] != a[i])
            j++;
        if (j == COUNT || (i > 0 && a[i - 1] > a[i]))
            return 0;
    }
    return 1;
}

int main(int argc, char **argv) {
    int given[COUNT];
    for (int i = 0; i < COUNT; i++) {
        if (scanf("%d", &given[i]) != 1)
            return 1;
        a[i] = given[i];
    }
    quicksort(0, COUNT - 1);
    if (argc > 1)
        puts(looks_sorted(given) ? "sorted" : "not sorted");
    for (int i = 0; argc == 1 && i < COUNT; i++)
        printf("%d\n", a[i]);
    return 0;
}

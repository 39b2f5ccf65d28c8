#define FEBRUARY 2

int is_leap(int year);
int days_in(int month, int year);

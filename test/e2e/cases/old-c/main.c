#include <math.h>
int open, fork, mmap;
read() { int n; scanf("%d", &n); return n; }
sum(n) int n; {
	register total = 0;
	while (n > 0) {
	total += n--;
	n /= 2;
	}
	return total;
}
#define int long long
main() { printf("%d\n", sum(read())); exit(0); }

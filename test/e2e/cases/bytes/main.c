/* résumé */
#include <stdio.h>
int main(void)
{
	int n = 0, sum = 0;
	scanf("%d", &n);
	while (n > 0) {
		sum += n; /* ajouté */
		n--;
		n /= 2;
	}
	return printf("%d\n", sum) < 0; }
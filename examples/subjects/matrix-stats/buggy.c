/* Read a matrix. Print the sum of each row, then the maximum of each column. */
#include <limits.h>
#include <stdio.h>

#define MAX 10

int rows, cols;
int cell[MAX][MAX];

int read_matrix(void)
{
	if (scanf("%d %d", &rows, &cols) != 2)
		return 0;
	if (rows < 1 || rows > MAX || cols < 1 || cols > MAX)
		return 0;
	for (int r = 0; r < rows; r++)
		for (int c = 0; c < cols; c++)
			if (scanf("%d", &cell[r][c]) != 1)
				return 0;
	return 1;
}

void print_row_sums(void)
{
	int r, c, sum;

	sum = 0;
	printf("row sums:");
	for (r = 0; r < rows; r++) {
		for (c = 0; c < cols; c++)
			sum += cell[r][c];
		printf(" %d", sum);
	}
	printf("\n");
}

void print_column_maxima(void)
{
	int r, c, best;

	best = INT_MIN;
	printf("column maxima:");
	for (c = 0; c < cols; c++) {
		for (r = 0; r < rows; r++)
			if (cell[r][c] > best)
				best = cell[r][c];
		printf(" %d", best);
	}
	printf("\n");
}

int main(void)
{
	if (!read_matrix()) {
		puts("bad matrix");
		return 0;
	}
	print_row_sums();
	print_column_maxima();
	return 0;
}

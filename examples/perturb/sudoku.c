/* Solves a sudoku, given as 81 digits with 0 for an empty cell. */
#include <stdio.h>

static int grid[9][9];

static int fits(int row, int column, int digit) {
    for (int i = 0; i < 9; i++) {
        if (grid[row][i] == digit || grid[i][column] == digit ||
            grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit)
            return 0;
    }
    return 1;
}

static int solve(int cell) {
    if (cell == 81)
        return 1;
    int row = cell / 9, column = cell % 9;
    if (grid[row][column] != 0)
        return solve(cell + 1);
    for (int digit = 1; digit <= 9; digit++) {
        if (!fits(row, column, digit))
            continue;
        grid[row][column] = digit;
        if (solve(cell + 1))
            return 1;
    }
    grid[row][column] = 0;
    return 0;
}

int main(void) {
    for (int cell = 0; cell < 81; cell++) {
        if (scanf("%1d", &grid[cell / 9][cell % 9]) != 1)
            return 1;
    }
    if (!solve(0))
        return 1;
    for (int cell = 0; cell < 81; cell++)
        printf(cell % 9 == 8 ? "%d\n" : "%d", grid[cell / 9][cell % 9]);
    return 0;
}

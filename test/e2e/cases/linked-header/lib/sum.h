static int sum(int n) {
  int total = 0;
  while (n > 0) {
    total += n--;
    n /= 2;
  }
  return total;
}

/* Comes before each source that the symbolic engine reads. */
long long __aprkit_choice(int number);

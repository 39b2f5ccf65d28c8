/* Split each line at its commas and print the fields in brackets.
 * Double quotes protect commas, and a backslash protects the next character. */
#include <stdio.h>
#include <string.h>

static void
split (const char *p)
{
  char field[256];
  size_t length = 0;
  int quoted = 0;

  while (*p != '\0')
    {
      if (*p == '"')
        {
          quoted = !quoted;
        }
      else if (*p == ',' && !quoted)
        {
          printf ("[%.*s] ", (int) length, field);
          length = 0;
          p++;
        }
      else
        {
          if (*p == '\\' && p[1] != '\0')
            p++;
          field[length++] = *p++;
        }
    }
  printf ("[%.*s]\n", (int) length, field);
}

int
main (void)
{
  char line[256];

  while (fgets (line, sizeof line, stdin) != NULL)
    {
      line[strcspn (line, "\n")] = '\0';
      split (line);
    }
  return 0;
}

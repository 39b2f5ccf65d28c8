#ifdef WRITABLE
#define const
#define length writable_length
#endif

int length(const char* text) {
  const char* end = text;
  while (*end) end++;
  return end - text + 1;
}

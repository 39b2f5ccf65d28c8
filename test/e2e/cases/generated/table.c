/* Generated from table.txt. DO NOT EDIT. */
int limit(void) { return 10; }

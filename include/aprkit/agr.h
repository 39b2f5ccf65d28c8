/* What a C component uses to communicate, for `aprkit agr`. A channel's name is a string literal.
   To run components, define these functions over your own transport. */
#ifndef APRKIT_AGR_H
#define APRKIT_AGR_H

void agr_send(const char* channel, long long value);
long long agr_receive(const char* channel);
/* Meets the other side on a channel without data. */
void agr_signal(const char* channel);
/* Any truth value, as the condition of an `if` or a loop. */
int agr_choice(void);
/* The component stops here unless the condition holds. A repair adds such calls. */
void agr_require(int condition);

#endif

/* What woven code tells the slicer. */
#ifndef APRKIT_SLICE_EVENTS_H
#define APRKIT_SLICE_EVENTS_H

/* These three come with a site. Three times the site, plus the event, is called a feature. */
#define APRKIT_VISITS 0
#define APRKIT_FINDS_TRUE 1
#define APRKIT_FINDS_FALSE 2
/* This comes with the site of a function's body, the address of its frame and its return address.
   It gives the depth before the call. */
#define APRKIT_ENTERS 3
/* This comes with that depth. */
#define APRKIT_LEAVES 4

#endif

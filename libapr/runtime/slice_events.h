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

/* Most events repeat one of the same slice. By this, woven code can tell so without a call. */
struct aprkit_slicer_marks {
  /* For each feature, the last slice that had it. */
  const unsigned* aprkit_last_slices;
  /* The open slice. While the slicer must see every event, it is a number that no slice has. */
  unsigned aprkit_open_slice;
  /* Where the site goes that the innermost function is running. */
  unsigned* aprkit_running_site;
};

#endif

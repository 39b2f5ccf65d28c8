#!/bin/sh
set -e
text='[a]\nx=1\ny=2\n[b]\nx=3\n'
[ "$(printf "$text" | ./settings a x)" = 1 ]
[ "$(printf "$text" | ./settings a y)" = 2 ]
[ "$(printf "$text" | ./settings b x)" = 3 ]

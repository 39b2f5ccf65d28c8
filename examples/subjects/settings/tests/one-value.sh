#!/bin/sh
set -e
[ "$(printf '[a]\nx=1\n' | ./settings a x)" = 1 ]
[ "$(printf '# note\n\n [ a ]\n  x =  two words \n' | ./settings a x)" = 'two words' ]
[ "$(printf '[a]\nx=1\nx=2\n' | ./settings a x)" = 2 ]

#!/bin/sh
printf '[a]\nx=1\n' | ./settings b y
[ $? = 1 ] || exit 1
printf 'nonsense\n' | ./settings a x
[ $? = 2 ]

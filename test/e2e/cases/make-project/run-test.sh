#!/bin/sh
case $1 in skip*) exit 77 ;; esac
[ ! -e result ] || exit 1
echo "$1" >result
cd tests && rm check.c && env -i ../check 0 0 && env -i ../check $(cat ../result)

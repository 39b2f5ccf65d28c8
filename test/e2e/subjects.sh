#!/usr/bin/env bash
# GenProg repairs each bundled subject whose fix is made of statements, and the held-out tests agree.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

for name in add-days calculator csv-fields linked-list matrix-stats run-length shipping word-count; do
  mkdir "$name"
  cd "$name"
  use_subject "$name"
  expect 0 aprkit repair buggy.c --tests tests --repairer genprog --budget 20m --test-timeout 2s --apply
  gcc -w -o program buggy.c -lm
  for input in tests/*.in heldout/*.in; do
    arguments=()
    [[ ! -e ${input%.in}.args ]] || read -ra arguments <"${input%.in}.args"
    ./program "${arguments[@]}" <"$input" | cmp -s - "${input%.in}.out" || fail "$name fails $input"
  done
  cd ..
done

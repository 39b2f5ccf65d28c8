#!/usr/bin/env bash
# Each bundled subject is repaired, and the held-out tests agree. GenProg alone repairs those whose
# fix is made of statements.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

repairs() {
  local name=$1 input arguments
  shift
  cd "$(mktemp -d -p "$scratch/work")"
  use_subject "$name"
  expect 0 aprkit repair buggy.c --tests tests --budget 20m --test-timeout 2s --apply "$@"
  gcc -w -o program buggy.c -lm
  for input in tests/*.in heldout/*.in; do
    arguments=()
    [[ ! -e ${input%.in}.args ]] || read -ra arguments <"${input%.in}.args"
    ./program "${arguments[@]}" <"$input" | cmp -s - "${input%.in}.out" || fail "$name $* fails $input"
  done
}

for name in add-days calculator csv-fields linked-list matrix-stats run-length shipping word-count; do
  repairs "$name" --repairer genprog
done
for file in "$source_dir"/examples/subjects/*/buggy.c; do repairs "$(basename "${file%/*}")"; done

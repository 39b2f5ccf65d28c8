#!/usr/bin/env bash
# Runs the docs' console blocks: each $ command must succeed, and print the lines shown after it.
# Each block starts in the top folder, and a `cd` on a line of its own lasts until the block ends.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/examples" .
rm -f examples/subjects/*/aprkit.toml
top=$PWD
commands=0
while IFS= read -r line; do
  if [[ $line == '```console' ]]; then
    cd "$top"
  elif [[ $line =~ ^\$\ cd\ ([^ ]+)$ ]]; then
    cd "${BASH_REMATCH[1]}"
  elif [[ $line == '$ '* ]]; then
    expect 0 bash -c "${line#\$ } 2>&1"
    commands=$((commands + 1))
  elif [[ $line != '...' ]]; then
    has "$out" "$line"
  fi
done < <(awk '/^```/ { shown = $0 == "```console" } shown' \
  "$source_dir/README.md" "$source_dir"/docs/*.md)
((commands >= 4)) || fail "only $commands commands were found in the docs"

#!/usr/bin/env bash
# The repairer `external`: diffs from a folder, and from a command that is told what failed.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject word-count
mkdir diffs
variant() { diff -u --label a/buggy.c --label b/buggy.c buggy.c <(sed "$2" buggy.c) >"diffs/$1" || true; }
variant wrong 's/lines++;/lines += 2;/'
variant broken 's/lines++;/lines+;/'
echo 'Here is the fix.' >diffs/prose
repair() { expect "$1" aprkit repair buggy.c --tests tests --repairer external --json "$report" "${@:2}"; }

repair 1 --set external.folder=diffs -v
has "$err" 'broken: It does not compile.'
has "$err" 'wrong: It fails test'
has "$err" 'prose: '
holds '.ended == "exhausted"'

variant right 's/lines++;/lines++; in_word = 0;/'
repair 0 --set external.folder=diffs
has "$out" 'lines++; in_word = 0;'
holds '.patches[0] | .repairer == "external" and any(.evidence[]; .oracle == "witness")'
repair 1 --set external.folder=diffs --exclude '*'

cat >generate.sh <<'END'
set -e
brief=$(cat)
echo changed 2>/dev/null >>buggy.c || true
printf %s "$brief" | jq -e '.files == ["buggy.c"] and .locations[0].line > 0 and .failing[0].expected != null' >&2
if printf %s "$brief" | jq -e '.round == 2 and (.refused[0].reason | startswith("It fails test"))' >&2; then
  cp diffs/right diffs/broken "$APRKIT_OUT"
else
  cat diffs/wrong
fi
END
before=$(fingerprint)
repair 1 --set external.command='sh generate.sh'
repair 0 --set external.command='sh generate.sh' --set external.rounds=2
has "$out" 'lines++; in_word = 0;'
[[ $(fingerprint) == "$before" ]] || fail "the command changed the user's files"

repair 2
has "$err" 'has no source of diffs'
repair 2 --set external.folder=absent
has "$err" 'there is no diff in absent'
repair 2 --set external.command='echo out of ideas >&2; false'
has "$err" 'out of ideas'

cd "$(mktemp -d -p "$scratch/work")"
use_subject ledger
expect 0 aprkit init
mkdir "$scratch/fixes"
cp fix.diff "$scratch/fixes"
expect 0 aprkit repair --repairer external --set external.folder="$scratch/fixes"
[[ $(grep '^[-+] ' "$out") == "$(grep '^[-+] ' fix.diff)" ]] || fail "the project's patch is not the one given"
expect 0 aprkit repair --repairer external --set external.command='cat fix.diff'
left_nothing

#!/usr/bin/env bash
# However a run is ended, the user's files stay as they were and no process is left.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject word-count
before=$(fingerprint)
# Every process that the run starts inherits this.
marker=APRKIT_SIGNALS_TEST=$scratch

await() {
  for _ in $(seq 1200); do
    "$@" && return
    sleep 0.1
  done
  fail "waited in vain for: $*"
}
none_left() { ! grep -qsaF "$marker" /proc/[0-9]*/environ; }

# interrupt SIGNAL STATUS TEXT ARGUMENTS...: signals the run once it has printed TEXT.
interrupt() {
  local signal=$1 wanted=$2 text=$3 status=0
  shift 3
  : >"$err"
  env --default-signal "$marker" aprkit repair "$@" --budget 20m >"$out" 2>"$err" &
  run=$!
  trap 'kill "$run" 2>/dev/null || true; rm -rf "$scratch"' EXIT
  await grep -qF "$text" "$err"
  ! none_left || fail "the run cannot be seen"
  kill "-$signal" "$run"
  wait "$run" || status=$?
  run=
  ((status == wanted)) || fail "exit status $status after $signal"
  await none_left
  [[ $(fingerprint) == "$before" ]] || fail "the user's folder changed after $signal"
}

for signal in INT TERM; do
  interrupt "$signal" 0 " found" buggy.c --tests tests --all --apply --json "$report"
  has "$out" "in_word = 0;"
  has "$report" '"ended": "cancelled"'
  left_nothing
done

stuck=(--project . --build '(setsid sleep 900 &); sleep 900' --test false)
interrupt TERM 1 building "${stuck[@]}"
left_nothing
interrupt KILL 137 templates buggy.c --tests tests --all --apply
interrupt KILL 137 "[5." "${stuck[@]}" --no-namespaces
expect 0 aprkit repair buggy.c --tests tests
left_nothing

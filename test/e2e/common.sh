# shellcheck shell=bash disable=SC2034
# Sourced by each end-to-end test, which then works in a temporary folder of its own.
set -euo pipefail

source_dir=${APRKIT_SOURCE:?run this through ctest}
build_dir=${APRKIT_BUILD:?run this through ctest}
PATH=$build_dir/bin:$PATH

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/work" "$scratch/tmp"
cd "$scratch/work"
export TMPDIR=$scratch/tmp XDG_CACHE_HOME=$scratch/cache
out=$scratch/out
err=$scratch/err
report=$scratch/report.json
touch "$out" "$err"

fail() {
  printf 'FAILED: %s\n--- standard output\n%s\n--- standard error\n%s\n' "$1" "$(<"$out")" "$(<"$err")"
  exit 1
}

has_namespaces=true
unshare --user true 2>/dev/null || has_namespaces=false
# Skips the rest of a test, where that is about something which the fallback sandbox does not offer.
needs_namespaces() { $has_namespaces || exit 77; }

# expect STATUS COMMAND...: runs it, keeping its output in $out and $err. Without namespaces every
# run warns of that, so that line is left out.
expect() {
  local wanted=$1 status=0
  shift
  "$@" >"$out" 2>"$err" || status=$?
  $has_namespaces || sed -i '/^warning: the sandbox does not start/d' "$err"
  ((status == wanted)) || fail "exit status $status, not $wanted, from: $*"
}

has() { grep -aqF -- "$2" "$1" || fail "'$2' is not in ${1##*/}"; }
lacks() { ! grep -aqF -- "$2" "$1" || fail "'$2' is in ${1##*/}"; }

use_subject() {
  cp -r "$source_dir/examples/subjects/$1/." .
  # Following the docs leaves one there.
  rm -f aprkit.toml
}

# Names, times and contents of everything in the working folder.
fingerprint() {
  find . -printf '%p %m %T@\n' | sort
  find . -type f -print0 | sort -z | xargs -0 sha256sum
}

left_nothing() { [[ -z $(ls -A "$TMPDIR") ]] || fail "scratch files were left behind"; }

# holds FILTER: jq finds it true of $report.
holds() { jq -e "$1" "$report" >/dev/null || fail "this is not true of the report: $1"; }

# await COMMAND...: repeats it until it succeeds.
await() {
  for _ in $(seq 3000); do
    if "$@"; then return; fi
    sleep 0.1
  done
  fail "this never came true: $*"
}

# answer_products COMMAND: gives it a terminal, and answers each question with the product of the
# two numbers that it shows. All that it prints goes to $out.
answer_products() {
  local line a b
  rm -f "$scratch/keys" && mkfifo "$scratch/keys"
  # shellcheck disable=SC2094
  TERM=dumb timeout 250 script -qec "$1" /dev/null <"$scratch/keys" | tee "$out" |
    while read -r line; do
      if [[ $line == 'Which output is right'* ]]; then
        read -r _ a b
        printf 'nonsense\no\n%d\n.\n' $((a * ${b%$'\r'}))
      fi
    done >"$scratch/keys"
}

#!/usr/bin/env bash
# Each feature on the same bugs, with the same expectations, for each kind of subject.
#
# Usage: conformance.sh loose|make|cmake
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

kind=$1
data=$source_dir/test/data/conformance

# Makes the working folder a subject with this bug. Only aprkit.toml differs between the kinds.
use_bug() {
  cd "$(mktemp -d -p "$scratch/work")"
  cp -r "$data/$1/." "$data/tool.c" .
  case $kind in
  loose) printf '%s\n' 'files = ["logic.c", "tool.c"]' 'tests = "tests"' ;;
  make)
    cp "$data/Makefile" .
    printf '%s\n' 'build = "make"' 'run = "./tool"' 'tests = "tests"'
    ;;
  cmake)
    cp "$data/CMakeLists.txt" .
    cmake -G Ninja -S . -B build -G Ninja >&2
    printf '%s\n' 'build = "ninja -C build"' 'ctest = "build"' 'run = "build/tool {input}"' 'inputs = "tests"'
    ;;
  esac >aprkit.toml
  echo 'budget = "5m"' >>aprkit.toml
}

# judge STATUS SED-SCRIPT [OPTION]...: assesses the change that the script makes.
judge() {
  diff -u --label a/logic.c --label b/logic.c logic.c <(sed "$2" logic.c) >"$scratch/change.diff" || true
  expect "$1" aprkit assess --patch "$scratch/change.diff" --json "$report" "${@:3}"
  holds '.warnings == []'
}

# replay [DIFF]: runs the report's witness as a user would, on a sanitized build of their own.
replay() (
  local witness
  witness=$(jq -r '.patches[0].evidence[] | select(.finding == "refutes").witness' "$report")
  cp -r . "$scratch/replay" && cd "$scratch/replay"
  trap 'rm -rf "$scratch/replay"' EXIT
  if (($# > 0)); then patch -s -p1 <"$1"; fi
  mkdir -p build
  gcc -fsanitize=address logic.c tool.c -o program && cp program tool && cp program build/tool
  ASAN_OPTIONS=detect_leaks=0 sh -c "$witness" >"$out" 2>"$err"
)

use_bug scores
before=$(fingerprint)
fix='s/< count - 1/<= count - 1/'

echo "A repair"
expect 0 aprkit repair --json "$report"
holds '.patches[0] | .group == 1 and any(.evidence[]; .oracle == "witness" and (.reason | test("run the patched code")))'
holds '.warnings == []'
patch -s -o "$scratch/repaired.c" logic.c "$out"
gcc "$scratch/repaired.c" tool.c -o "$scratch/repaired"
[[ $("$scratch/repaired" <<<'4 1 2 3 50 9 1 1 1') == '50 9' ]] || fail "the patch is wrong on another input"

echo "A witness that only a sanitizer sees"
judge 1 "$fix"'; s/^    free(values);/    if (count == 4) values[0] = *(volatile int*)(values + 8);\n&/'
has "$out" 'has a memory error (heap-buffer-overflow)'
replay || fail "the witness fails without the patch too"
! replay "$scratch/change.diff" || fail "the witness does not replay"
has "$err" 'heap-buffer-overflow'

echo "The oracles, on the fix"
judge 0 "$fix" --oracle witness --oracle grafter --oracle perturb
has "$out" 'It adds no crash, hang or memory error'
has "$out" 'Its clone, worst_penalty at logic.c:14, still has the bug'
has "$out" 'The tests notice'
[[ $(fingerprint) == "$before" ]] || fail "the user's folder changed"

echo "The oracles, on changes that the tests let through"
sed -i "$fix; s/size - 1/size/" logic.c
judge 0 '/free(values)/d' --oracle signals
has "$out" 'signals doubts'
has "$out" "never calls \`free\`"
judge 0 's/if (scores\[i\] > best)/if (scores[i] > best \&\& count != 4)/' --oracle invariants
holds '.patches[0].evidence[0] | .oracle == "invariants" and .finding == "doubts" and (.input | startswith("4\n"))'

echo "A question, and its answer"
use_bug product
expect 0 aprkit repair --json "$report"
holds '.questions[0].options | length > 1'
answer_products "aprkit repair --interactive --json $report --log-file $scratch/log"
grep -Eq '^[+].*(a [*] b|b [*] a)' "$out" || fail "the patch does not multiply"
holds '(.answers | length > 0) and (.tests.passing + .tests.failing | index("answer-1"))'
(($(grep -c ' building$' "$scratch/log") == 1)) || fail "an answer did not reuse the build"
(($(grep -c ' building with sanitizers$' "$scratch/log") <= 1)) || fail "an answer did not reuse the sanitized build"
left_nothing

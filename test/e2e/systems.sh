#!/usr/bin/env bash
# What differs among users' systems, and what must not be overwritten or go stale.
# shellcheck disable=SC2016
# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

mkdir "$scratch/bin"
# stand_in NAME: makes a program of standard input.
stand_in() { { echo '#!/bin/bash' && cat; } >"$scratch/bin/$1" && chmod +x "$scratch/bin/$1"; }

echo "Each system's own names for a missing package"
for pair in 'ID=fedora:dnf install z3-devel' 'ID=arch:pacman -S --needed z3' 'ID=other:libz3-dev'; do
  echo "${pair%%:*}" >"$scratch/os-release"
  expect 2 env APRKIT_OS_RELEASE="$scratch/os-release" CXX=false bash -c \
    'source "$0"; for each in "${build_packages[@]}"; do [[ $each != libz3* ]] || need "$each" || exit; done' \
    "$source_dir/scripts/packages.sh"
  has "$err" "${pair#*:}"
done

echo "bubblewrap before 0.7, and one that is refused its namespaces"
aprkit doctor >"$scratch/usual" || true
stand_in bwrap <<TEXT
[[ " \$* " != *' --size '* ]] || { echo 'bwrap: Unknown option --size' >&2; exit 1; }
exec "$(command -v bwrap)" "\$@"
TEXT
PATH=$scratch/bin:$PATH aprkit doctor >"$out" || true
cmp -s "$out" "$scratch/usual" || fail "an old bubblewrap makes a difference"
stand_in bwrap <<<'echo "bwrap: setting up uid map: Permission denied" >&2; exit 1'
PATH=$scratch/bin:$PATH aprkit doctor >"$out" || true
grep -qE 'sudo sysctl|No setting of the kernel' "$out" || fail "doctor does not say what forbids namespaces"
rm "$scratch/bin/bwrap"

start "No report replaces an input"
cmake_lists <<<"$cmake_tests"
change "$fix"
ln -s "$change" link.json
before=$(fingerprint && cat "$change")
for target in "$change" link.json CMakeLists.txt; do
  expect 2 aprkit assess --patch "$change" --json "$target"
  has "$err" 'would replace one of the inputs'
done
[[ $(fingerprint && cat "$change") == "$before" ]] || fail "an input changed"

echo "An earlier report is replaced"
for _ in 1 2; do
  expect 0 aprkit assess --patch "$change" --oracle none --json a.json --html a.html --sarif a.sarif --log-file a.txt
done

echo "A resumed run notices that a test's script has changed"
echo './test_days 2 2024 29' >check.sh
resume() {
  aprkit repair --project . --build 'cc -o test_days days.c test_days.c' --test 'sh check.sh' --oracle none \
    --out saved --resume --json a.json
}
expect 0 resume
expect 0 resume
lacks "$err" 'starts again'
echo './test_days 2 2028 29' >check.sh
expect 0 resume
has "$err" 'check.sh changed since the run began'

start "A resumed batch notices that a header has changed"
printf '#include <stdio.h>\n#include "h.h"\nint main(void) { putchar(big(getchar())); }\n' >Zoë.c
printf 'static int big(int n) {\n  return 48 + (n > 53);\n}\n' >h.h
mkdir t
for n in 4 5 6; do printf %d $n >t/$n.in && echo $((n > 4)) >t/$n.out; done
batch() { aprkit batch Zoë.c --tests t --oracle none --budget 2m "$@"; }
expect 0 batch --out o
[[ $(head -c 3 o/summary.csv) == $'\xef\xbb\xbf' ]] || fail "a spreadsheet cannot tell that the table is UTF-8"
sed -i 's/n > 53/53 < n/' h.h
expect 0 batch --out o --resume
expect 0 patch --force --dry-run -p1 -i o/patches/*.diff

echo "A job on another cluster is waited for, whatever the environment tells squeue"
export QUEUE=$scratch/queue
stand_in scontrol <<<'echo "MaxArraySize = 10"'
stand_in sbatch <<'TEXT'
while [[ $1 == -* ]]; do shift; done
echo 7 | tee "$QUEUE" >>"$QUEUE.all"
(sleep 2; SLURM_ARRAY_TASK_ID=0 sh "$@"; rm "$QUEUE") >/dev/null 2>&1 &
echo '7;far'
TEXT
stand_in squeue <<<'[[ $SQUEUE_PARTITION || $1 != --clusters=far ]] || cat "$QUEUE" || true'
PATH=$scratch/bin:$PATH SQUEUE_PARTITION=debug expect 0 batch --executor slurm --out far
[[ $(<"$QUEUE.all") == 7 ]] || fail "the job was submitted again"

#!/usr/bin/env bash
# `--executor slurm`, on a real Slurm whose arrays hold three tasks.
[[ ${1:-} == --in-cluster ]] || exec "$(dirname "$0")/cluster.sh" 3 "$0" --in-cluster
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject word-count
files=(a.c "b \$(touch injected).c" c.c d.c broken.c)
for file in "${files[@]}"; do cp buggy.c "$file"; done
sed -i 's/lines++/lines--/' c.c
echo 'not C' >broken.c
search=(--tests tests --repairer genprog --set genprog.search=exhaustive --all --max-edits 1 --oracle none
  --budget 10m --json "$report")
outcomes='[.subjects[] | [.name, .status, .ended, [.patches[].diff]]]'
expect 0 aprkit batch "${files[@]}" "${search[@]}"
holds '[.subjects[].status] == ["repaired", "repaired", "no-patch", "repaired", "error"]'
locally=$(jq -c "$outcomes" "$report")

# Each task first waits for a gate, so that one is surely running when it is cancelled.
gate=$scratch/work/gate
mkdir gated
cp buggy.c gated
printf '#!/bin/sh\nwhile [ ! -e "%s" ]; do sleep 0.1; done\nexec "%s" "$@"\n' "$gate" "$(command -v cc)" >gated/cc
chmod +x gated/cc
CC=$PWD/gated/cc aprkit batch "${files[@]}" "${search[@]}" --executor slurm --out "$scratch/100% results" \
  >"$out" 2>"$err" &
run=$!
running() { squeue --array --noheader --states=running --format=%i | grep -m1 . >"$scratch/running"; }
await running
scancel "$(<"$scratch/running")"
touch "$gate"
wait $run || fail "the batch failed"
has "$err" 'tasks: 3.'
has "$err" 'tasks: 2.'
has "$err" 'Tasks lost: 1.'
holds "$outcomes == $locally"
[[ -z $(find "$scratch" -name injected) ]] || fail "a file's name was run"

expect 0 aprkit repair a.c "${search[@]}" --executor slurm --shards 4 --out "$scratch/shards"
holds "([.patches[].diff] | sort) == (${locally}[0][3] | sort)"

# Its jobs end with it.
aprkit batch a.c "${search[@]}" --executor slurm --sbatch=--hold --out "$scratch/held" >"$out" 2>"$err" &
run=$!
await grep -q Submitted "$err"
kill -TERM $run
expect 1 wait $run
[[ -z $(squeue --noheader --states=pending) ]] || fail "a job outlived the batch"

expect 2 aprkit batch a.c "${search[@]}" --executor slurm --sbatch=--partition=absent --out "$scratch/refused"
has "$err" 'sbatch refused the job'

#!/usr/bin/env bash
# `aprkit batch` and `--shards`, on this machine.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

for name in word-count range-sum ledger; do
  mkdir "$name"
  (cd "$name" && use_subject "$name")
done
(cd ledger && expect 0 aprkit init)
mkdir empty broken '=1+1'
echo 'not C' >broken/buggy.c
cp -r range-sum/tests broken
before=$(fingerprint)
results=$scratch/results
subjects=(word-count empty ledger broken range-sum '=1+1')
batch() { expect "$1" aprkit batch "${subjects[@]}" --oracle none --out "$results" --json "$report" "${@:2}"; }

batch 0
holds '.status == "done" and [.subjects[].status] == ["repaired", "error", "repaired", "error", "repaired", "error"]'
holds '.subjects[1] | .name == "empty" and (.error | contains("no C file"))'
has "$err" '[6/6]'
has "$results/summary.csv" 'word-count,repaired,uncertain'
has "$results/summary.csv" "\"'=1+1\",error"
has "$results/summary.html" 'range-sum'
expect 0 patch --dry-run -d word-count -p1 -i "$results/patches/word-count.diff"
[[ $(fingerprint) == "$before" ]] || fail "the subjects changed"

# Only a subject that has changed is repaired again.
cp "$report" "$scratch/first.json"
cp word-count/buggy.c word-count/tests range-sum/ -r
batch 0 --resume
times() { jq -c "[.subjects[$2].stats.seconds]" "$1"; }
[[ $(times "$report" 0,2) == "$(times "$scratch/first.json" 0,2)" ]] || fail "work was repeated"
[[ $(times "$report" 4) != "$(times "$scratch/first.json" 4)" ]] || fail "a stale result was kept"

# Many files against one folder of tests, stopped while the second hangs.
mkdir class
for name in a b; do cp word-count/buggy.c class/$name.c; done
echo 'int main(void) { for (;;) {} }' >class/b.c
rm -r "$results"
aprkit batch class/{a,b}.c --tests word-count/tests --oracle none --jobs 1 --test-timeout 60s --budget 10m \
  --out "$results" --json "$report" >"$out" 2>"$err" &
run=$!
await grep -q '^\[1/2\]' "$err"
expect 2 aprkit batch class/a.c --tests word-count/tests --out "$results" --resume
has "$err" 'is in use'
kill -TERM $run
expect 1 wait $run
holds '.status == "cancelled" and [.subjects[].status] == ["repaired", "not-run"]'
first=$(times "$report" 0)
cp class/a.c class/b.c
expect 2 aprkit batch class/{a,b}.c --tests word-count/tests --out "$results"
has "$err" 'did not end'
expect 0 aprkit batch class/{a,b}.c --tests word-count/tests --oracle none --jobs 1 --test-timeout 60s --budget 10m \
  --out "$results" --json "$report" --resume
holds '[.subjects[].status] == ["repaired", "repaired"]'
[[ $(times "$report" 0) == "$first" ]] || fail "work was repeated after the stop"

expect 2 aprkit batch
has "$err" 'there is no subject'
expect 2 aprkit batch word-count --repairer absent
expect 2 aprkit batch word-count --out class
has "$err" 'holds files'
expect 2 aprkit batch word-count --executor slurm
has "$err" 'Add --out'

# Together, shards find what the whole search finds.
cd word-count
search=(aprkit repair buggy.c --tests tests --repairer genprog --set genprog.search=exhaustive --all
  --max-edits 1 --max-patches 0 --oracle none --budget 10m --json "$report")
expect 0 "${search[@]}"
whole=$(jq -c '[.patches[].diff] | sort' "$report")
expect 0 "${search[@]}" --shards 3
holds "([.patches[].diff] | sort) == $whole and .ended == \"exhausted\""
expect 2 "${search[@]}" --shard 4/3
left_nothing

#!/usr/bin/env bash
# `aprkit verify` gives no false answer on random programs, and the benchmark would notice one.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

expect 0 aprkit_bench proofs --programs 24 --seconds 100 --log log
decided=$(grep -Ec '"outcome":"(proved|refuted)"' log)
((decided >= 20)) || fail "only $decided of 24 programs are decided"

# The benchmark runs the aprkit beside it, so a stand-in can claim any answer.
mkdir fake
cp "$build_dir/bin/aprkit_bench" fake/
cat >fake/aprkit <<'SH'
#!/bin/sh
echo "$CLAIM" >report.json
SH
chmod +x fake/aprkit

# claims SEED OUTCOME REPORT: the program of an odd seed has a fault.
claims() {
  CLAIM=$3 expect 1 fake/aprkit_bench proofs --programs 1 --seed "$1"
  has "$out" "$2: 1"
}
claims 1 'false proof' '{"status": "holds", "complete": true}'
claims 2 'false violation' '{"status": "violated", "counterexample": {"a": 1, "b": 1}}'
claims 2 error 'no report'

# What the log has is not tried again.
CLAIM='no report' expect 0 fake/aprkit_bench proofs --programs 24 --log log
has "$out" "decided in all: $decided of 24"
expect 2 aprkit_bench proofs --csmith --log log
has "$err" 'is not about a program of this generator'
left_nothing

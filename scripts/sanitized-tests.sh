#!/usr/bin/env bash
# sanitized-tests.sh BUILD [CTEST-OPTION]...: runs the tests of a sanitized build. A finding fails
# the run even where a test expects its command to fail, or never sees the process.
set -euo pipefail

tree=$(realpath "$1")
logs=$tree/findings
rm -rf "$logs"
mkdir "$logs"
chmod a+rwxt "$logs"
export ASAN_OPTIONS=log_path=$logs/address UBSAN_OPTIONS=log_path=$logs/undefined:print_stacktrace=1

status=0
ctest --test-dir "$tree" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}" || status=$?
if [[ -n $(ls -A "$logs") ]]; then
  echo "The sanitizers found faults; see $logs" >&2
  exit 1
fi
exit "$status"

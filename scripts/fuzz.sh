#!/usr/bin/env bash
# Runs libFuzzer on aprkit's parsers, under the address and undefined-behaviour sanitizers. Only the
# parsers are compiled anew; the rest comes from build/. An input that shows a fault is left in
# build/fuzz, and so are the inputs that were learned.
#
# Usage: fuzz.sh [SECONDS [PARSER...]]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

seconds=${1:-300}
parsers=("${@:2}")
((${#parsers[@]} > 0)) || parsers=(daikon diff journal listings logs tap)
work=build/fuzz
mkdir -p "$work"

compile=("$(llvm_tool clang++)" -std=c++20 -g1 -O1 -w -D_GLIBCXX_ASSERTIONS "-fsanitize=fuzzer,address,undefined"
  -fno-sanitize-recover=all -Iinclude -Ilibapr -Iplugins -isystem "$("$(llvm_tool llvm-config)" --includedir)")
printf '#include "%s"\n' libapr/source/edit/{diff_parser,hunks,read_diff}.cpp libapr/support/text.cpp \
  libapr/evaluate/{journal,slices/printed_diffs}.cpp plugins/invariants/dtrace_{reader,writer}.cpp >"$work/first.cpp"
printf '#include "%s"\n' libapr/subject/{tests/{ctest,frameworks,tap},discovery/dry_run,drivers/driver_log}.cpp \
  libapr/subject/build/{compile_database,observed_build}.cpp test/fuzz/parsers.cpp >"$work/second.cpp"
printf '%s\n' first second | xargs -P 2 -I{} "${compile[@]}" -I. -c "$work/{}.cpp" -o "$work/{}.o"
mapfile -t objects < <(find build/libapr/CMakeFiles/aprkit_core.dir build/plugins/CMakeFiles/aprkit_invariants.dir \
  -name '*.o' -not -name 'plugin.cpp.o')
mapfile -t libraries < <(ldd build/lib/libaprkit.so build/lib/aprkit/plugins/invariants.so |
  awk '$3 ~ /lib(clang|LLVM|fmt|spdlog|toml|pcre|gmp)/ { print $3 }' | sort -u)
# The first definition of a function is the one that counts.
"${compile[@]}" -Wl,--allow-multiple-definition "$work"/{first,second}.o "${objects[@]}" "${libraries[@]}" \
  -o "$work/parsers"

for parser in "${parsers[@]}"; do
  mkdir -p "$work/$parser"
  case $parser in
  daikon) cp test/frozen/0.1/models/runs.dtrace "$work/$parser" ;;
  journal) cp test/frozen/0.1/run/journal "$work/$parser" ;;
  *) cp "test/fuzz/seeds/$parser"/* "$work/$parser" ;;
  esac
  if ! APRKIT_PARSER=$parser "$work/parsers" -max_total_time="$seconds" -max_len=4096 -timeout=10 \
    -artifact_prefix="$work/$parser-" "$work/$parser" 2>"$work/$parser.log"; then
    tail -n 40 "$work/$parser.log" >&2
    echo "error: the parser $parser has a fault. See $work/$parser.log." >&2
    exit 1
  fi
  echo "$parser: $(tail -n 1 "$work/$parser.log")"
done

#!/usr/bin/env bash
# Loading plugins, their handshake, their subcommands and their faults.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject run-length
probe=$build_dir/test/plugins/probe.so
input=(buggy.c --tests tests)

expect 0 aprkit plugins --plugin "$probe" --plugin "$probe" --json "$report"
has "$out" "analysis census (plugin probe 1)"
has "$report" '"id": "ochiai"'

expect 1 aprkit --plugin "$probe" census "${input[@]}" --set census.label=found --json "$report"
has "$out" "found: "
has "$report" '"command": "census"'
has "$report" '"functions": '

expect 4 aprkit repair "${input[@]}" --plugin "$probe" --repairer faulty
has "$err" "in the repairer 'faulty': as planned"
left_nothing
expect 4 aprkit repair "${input[@]}" --plugin "$probe" --repairer faulty --set faulty.crash=true

expect 2 aprkit plugins --plugin "$build_dir/test/plugins/future.so"
has "$err" "future 7.0"
has "$err" "API level 999"
has "$err" "$(aprkit --version) has ABI"

# A plugin for ABI 1 is linked to libaprkit.so.0, which may or may not still be installed.
echo 'int earlier;' | gcc -shared -xc - -Wl,-soname,libaprkit.so.0 -o "$scratch/libaprkit.so.0"
cat >"$scratch/old.c" <<'TEXT'
extern int earlier;
static void install(void* registry) { earlier = !!registry; }
static struct { unsigned size, abi, level; const char *name, *version; void (*install)(void*); } descriptor =
  {sizeof descriptor, 1, 1, "old", "0.9", install};
void* aprkit_plugin(void) { return &descriptor; }
TEXT
gcc -shared -fPIC "$scratch/old.c" "$scratch/libaprkit.so.0" -o "$scratch/old.so"
for folder in '' "$scratch"; do
  LD_LIBRARY_PATH=$folder expect 2 aprkit plugins --plugin "$scratch/old.so"
  has "$err" "was built for ABI 1"
  has "$err" "$(aprkit --version) has ABI"
done
has "$err" "old 0.9"

expect 0 aprkit localize "${input[@]}" --plugin "$probe" --html "$scratch/page.html"
has "$scratch/page.html" 'A &#60;remark&#62;'
has "$scratch/page.html" '&#60;b&#62;here'

cat >suite <<'TEXT'
if [ "$1" = --list ]; then basename -s .in tests/*.in; exit; fi
if ./program <"tests/$1.in" | cmp -s - "tests/$1.out"; then echo good; else echo bad; fi
TEXT
project=(--project . --build 'cc buggy.c -o program' --plugin "$probe" --test-adapter verdicts)
expect 0 aprkit assess "${project[@]}" --driver file --set 'file.example=echo aaabcc' --patch fix.diff --json "$report"
holds '.tests | (.passing | length > 0) and (.failing | length > 0)'
# Only a patch that was run on generated inputs has a group.
holds '.patches[0].group == 1 and .warnings == []'
expect 2 aprkit localize "${project[@]}" --driver absent
has "$err" "there is no driver 'absent'"
expect 2 aprkit localize "${input[@]}" --plugin "$probe" --driver file
has "$err" "needs a project"

cp "$probe" twin.so
expect 2 aprkit plugins --plugin "$probe" --plugin twin.so
has "$err" "already registered by probe 1"
expect 0 aprkit plugins
lacks "$out" census

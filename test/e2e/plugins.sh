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

cp "$probe" twin.so
expect 2 aprkit plugins --plugin "$probe" --plugin twin.so
has "$err" "already registered by probe 1"
expect 0 aprkit plugins
lacks "$out" census

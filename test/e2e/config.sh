#!/usr/bin/env bash
# What aprkit.toml can say, what overrules it, and how a mistake in it is reported.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject word-count
configure() { printf '%s\n' 'files = ["buggy.c"]' 'tests = "tests"' "$@" >aprkit.toml; }
refuses() {
  configure "${@:2}"
  expect 2 aprkit repair
  has "$err" "$1"
}

configure 'repairer = "genprog"' 'budget = 600' 'all = false' '[set]' 'genprog.search = "exhaustive"'
expect 0 aprkit repair
has "$err" "from genprog,"
expect 0 aprkit repair --repairer templates
has "$err" "from templates,"
expect 2 aprkit repair --set genprog.search=sideways
has "$err" sideways
expect 0 aprkit localize
# A byte-order mark and CRLF, as Windows saves it.
printf '\xEF\xBB\xBFfiles = "buggy.c"\r\ntests = "tests"\r\nquiet = true\r\n' >aprkit.toml
expect 0 aprkit repair
[[ ! -s $err ]] || fail "quiet was not read"

printf '%s\n' 'build = "false"' 'test = "false"' >aprkit.toml
expect 2 aprkit repair
has "$err" "the project does not build"
expect 0 aprkit repair buggy.c --tests tests

refuses "aprkit.toml:3: there is no key 'budgte'" 'budgte = "1m"'
has "$err" "Did you mean 'budget'?"
refuses "Did you mean 'max-edits'?" 'max_edits = 1'
refuses "The known ones are: files, tests" '[colours]'
refuses "'soon' is no value for 'budget' in aprkit.toml:3" 'budget = "soon"'
refuses "true or false" 'all = "yes"'
refuses "a list of strings" 'repairer = [1]'
refuses "aprkit.toml:3: " 'budget = 30s'
refuses "Move it above" '[set]' 'seed = 1'
refuses "this is format 2" 'format = 2' 'later = 1'
for key in 'plugin = "./evil.so"' 'apply = true' 'json = "x"' 'out = "x"' 'no-namespaces = true'; do
  refuses "cannot be set in a file" "$key"
done
refuses "aprkit.toml:3: " "deep = $(printf '[%.0s' {1..5000})"

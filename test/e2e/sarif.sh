#!/usr/bin/env bash
# `--sarif`, for each command that has it. Unit tests hold its fixes to the diffs.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject word-count
mv buggy.c 'word count.c'
expect 0 aprkit repair 'word count.c' --tests tests --sarif "$report"
cp "$out" found.diff
holds '.version == "2.1.0" and .runs[0].tool.driver.name == "aprkit"'
holds '.runs[0] | [.results[].ruleId] - [.tool.driver.rules[].id] == []'
holds '.runs[0].originalUriBaseIds.SRCROOT.uri | startswith("file:///") and endswith("/work/")'
holds '.runs[0].results[0].fixes[0].artifactChanges[0] | .artifactLocation.uri == "word%20count.c"
  and (.replacements[0].insertedContent.text | contains("in_word = 0;"))'

echo "no diff" >bad.diff
expect 1 aprkit assess 'word count.c' --tests tests --oracle none --patch found.diff bad.diff --sarif "$report"
holds '[.runs[0].results[] | [.level, has("fixes")]] == [["note", true], ["error", false]]'
holds 'all(.runs[0].results[]; .locations | length == 1)'

expect 0 aprkit localize 'word count.c' --tests tests --sarif "$report"
holds '.runs[0].results[0].locations[0].physicalLocation.region.startLine > 1'

printf '#include <assert.h>\nvoid check(int x) {\n  assert(x != 7);\n}\n' >check.c
mkdir elsewhere
(cd elsewhere && expect 1 aprkit verify ../check.c --entry check --sarif "$report")
holds '.runs[0] | .originalUriBaseIds.SRCROOT.uri + .results[0].locations[0].physicalLocation.artifactLocation.uri | endswith("/work/check.c")'
holds '.runs[0].results[0] | .ruleId == "violation" and .locations[0].physicalLocation.region.startLine == 3'

expect 0 aprkit batch 'word count.c' absent.c --tests tests --oracle none --sarif "$report"
holds '[.runs[].invocations[0].executionSuccessful] == [true, false]'
holds '[.runs[].automationDetails.id] | unique | length == 2'

expect 0 aprkit plugins --json plugins.json
expect 2 aprkit convert plugins.json --sarif "$report"
has "$err" 'has no form in SARIF'
left_nothing

#!/usr/bin/env bash
# `repair --crash`: a reproducer in the place of a failing test.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

# Without a sanitizer this overflow goes unnoticed. The program also leaks, which is not the bug.
cat >fields.c <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *quoted_part(const char *line) {
    size_t length = strcspn(line + 1, "\"\n");
    char *part = malloc(length);
    memcpy(part, line + 1, length);
    part[length] = 0;
    return part;
}

int main(int argc, char **argv) {
    char line[80];
    FILE *file = fopen(argv[argc - 1], "r");
    if (!file) return 2;
    while (fgets(line, sizeof line, file)) {
        if (line[0] == '"') {
            printf("<%s>\n", quoted_part(line));
        } else {
            fputs(line, stdout);
        }
    }
    return 0;
}
END
printf 'fields: fields.c\n\tcc -o fields fields.c\n' >Makefile
printf 'plain\n"quoted"\nlast\n' >crash.txt
before=$(fingerprint)

expect 0 aprkit repair --crash './fields crash.txt' --oracle none --json "$report"
has "$out" 'malloc(length + 1)'
holds '.tests.failing[0] == "crash" and any(.tests.passing[]; startswith("crash::neighbour"))'
[[ $(fingerprint) == "$before" ]] || fail "the user's files changed"

# Leaving early ends the crash, and fails the inputs beside it.
printf 'build = "make"\ncrash = "./fields crash.txt"\n' >aprkit.toml
mkdir "$scratch/diffs"
diff -u --label a/fields.c --label b/fields.c fields.c <(sed 's/if (!file) return 2/if (file) return 0/' fields.c) >"$scratch/diffs/early" || true
expect 1 aprkit repair --repairer external --set external.folder="$scratch/diffs" -v
has "$err" 'early: It fails test crash::neighbour'

expect 0 aprkit localize --json "$report"
holds '[.locations[:3][].line] | index(7) != null'

expect 2 aprkit repair --crash './fields absent.txt'
has "$err" 'the reproducer does not crash: it exits with status 2'
rm aprkit.toml
expect 2 aprkit repair fields.c --crash ./fields
has "$err" 'needs a project'
left_nothing

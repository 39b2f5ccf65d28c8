#!/usr/bin/env bash
# The repairer `external`: diffs from a folder, and from a command that is told what failed.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

use_subject word-count
mkdir diffs
variant() { diff -u --label a/buggy.c --label b/buggy.c buggy.c <(sed "$2" buggy.c) >"diffs/$1" || true; }
variant wrong 's/lines++;/lines += 2;/'
variant broken 's/lines++;/lines+;/'
echo 'Here is the fix.' >diffs/prose
repair() { expect "$1" aprkit repair buggy.c --tests tests --repairer external --json "$report" "${@:2}"; }

repair 1 --set external.folder=diffs -v
has "$err" 'broken: It does not compile.'
has "$err" 'wrong: It fails test'
has "$err" 'prose: '
holds '.ended == "exhausted"'

variant right 's/lines++;/lines++; in_word = 0;/'
repair 0 --set external.folder=diffs
has "$out" 'lines++; in_word = 0;'
holds '.patches[0] | .repairer == "external" and any(.evidence[]; .oracle == "witness")'
repair 1 --set external.folder=diffs --exclude '*'

cat >generate.sh <<'END'
set -e
brief=$(cat)
echo changed 2>/dev/null >>buggy.c || true
printf %s "$brief" | jq -e '.files == ["buggy.c"] and .locations[0].line > 0 and .failing[0].expected != null' >&2
printf %s "$brief" | jq -e 'any(.excerpts[]; .file == "buggy.c" and (.text | contains("lines++")))' >&2
if printf %s "$brief" | jq -e '.round == 2 and (.refused[0] | (.reason | startswith("It fails test")) and .witness != "")' >&2; then
  cp diffs/right diffs/broken "$APRKIT_OUT"
else
  cat diffs/wrong
fi
END
before=$(fingerprint)
repair 1 --set external.command='sh generate.sh' --set external.rounds=1
repair 1 --set external.command='cat diffs/wrong'
holds '.ended == "exhausted"'
repair 0 --set external.command='sh generate.sh'
has "$out" 'lines++; in_word = 0;'
[[ $(fingerprint) == "$before" ]] || fail "the command changed the user's files"

# A mock of a model's server, on loopback. It prints its port, and sends each caller a diff.
cc -x c - -o "$scratch/model" <<'END'
#include <arpa/inet.h>
#include <stdio.h>
#include <unistd.h>
int main(void) {
  static char diff[4096];
  const size_t size = fread(diff, 1, sizeof diff, stdin);
  struct sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t length = sizeof address;
  const int server = socket(AF_INET, SOCK_STREAM, 0);
  if (bind(server, (void*)&address, length) || listen(server, 4) ||
      getsockname(server, (void*)&address, &length))
    return 1;
  printf("%d\n", ntohs(address.sin_port));
  fflush(stdout);
  alarm(300);
  for (int caller; (caller = accept(server, NULL, NULL)) >= 0; close(caller))
    if (write(caller, diff, size) < 0) return 1;
}
END
"$scratch/model" <diffs/right >"$scratch/port" &
model=$!
trap 'kill "$model"; rm -rf "$scratch"' EXIT
await test -s "$scratch/port"
ask="bash -c 'cat </dev/tcp/127.0.0.1/$(<"$scratch/port")'"
repair 2 --set external.command="$ask"
has "$err" 'add --allow-network'
repair 0 --set external.command="$ask" --allow-network
has "$out" 'lines++; in_word = 0;'
repair 0 --set external.command="$ask" --allow-network --no-namespaces
# Nothing else gets the network by it, and no file can allow it.
repair 2 --set external.command="$ask" --allow-network --compare "command:! $ask"
has "$err" 'tests pass on the unpatched program'
echo 'allow-network = true' >aprkit.toml
repair 2 --set external.command="$ask"
has "$err" 'Give --allow-network on the command line'
rm aprkit.toml

repair 2
has "$err" 'has no source of diffs'
repair 2 --set external.folder=absent
has "$err" 'there is no diff in absent'
repair 2 --set external.command='echo out of ideas >&2; false'
has "$err" 'out of ideas'

cd "$(mktemp -d -p "$scratch/work")"
use_subject ledger
expect 0 aprkit init
mkdir "$scratch/fixes"
cp fix.diff "$scratch/fixes"
expect 0 aprkit repair --repairer external --set external.folder="$scratch/fixes"
[[ $(grep '^[-+] ' "$out") == "$(grep '^[-+] ' fix.diff)" ]] || fail "the project's patch is not the one given"
expect 0 aprkit repair --repairer external --set external.command='cat fix.diff'
left_nothing

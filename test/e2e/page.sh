#!/usr/bin/env bash
# `--html`, as Chromium reads it: the page has its parts, and users' text stays text.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

# Leaves the DOM in $out. The page's own policy is taken away, so that it cannot hide a fault.
render() {
  grep -v Content-Security-Policy "$1" >"$scratch/page.html"
  HOME=$scratch TMPDIR=$scratch expect 0 unshare --map-root-user --net chromium --headless --no-sandbox \
    --disable-gpu --user-data-dir="$scratch/profile" --dump-dom "file://$scratch/page.html"
  has "$1" "default-src 'none'"
  has "$out" "<title>aprkit $2</title>"
  for tag in script img link iframe; do lacks "$out" "<$tag"; done
}

markup='</pre></code></td><script>document.title=1</script><img src=x>'
shown='&lt;script&gt;document.title=1&lt;/script&gt;&lt;img src=x&gt;'
file='<img src=y>.c'
cat >"$file" <<END
#include <stdio.h>
int main(void) {
  int n = 0, sum = 0;
  scanf("%d", &n);
  for (int i = 1; i < n; i++) sum += i; /* $markup */
  printf("%d $markup\n", sum);
}
END
mkdir tests
for n in 0 4; do
  echo $n >"tests/<img src=$n>.in"
  echo "$((n * (n + 1) / 2)) $markup" >"tests/<img src=$n>.out"
done

expect 0 aprkit repair "$file" --tests tests --html repair.html --json repair.json
render repair.html repair
for part in '<span class="added">+  for (' '<table class="source">' '<polyline' '<td>witness</td>' \
  "$shown */" '&lt;img src=4&gt;' '<h3>&lt;img src=y&gt;.c</h3>'; do
  has "$out" "$part"
done
expect 0 aprkit convert repair.json --html again.html
cmp -s repair.html again.html || fail "a saved report gives another page"

diff -u "$file" <(sed 's/i < n; i++) sum += i;/i <= n; i++) sum += i + (n == 3 ? *(volatile int *)0 : 0);/' "$file") \
  >crash.diff || true
expect 1 aprkit assess "$file" --tests tests --patch crash.diff --html assess.html
render assess.html assess
has "$out" '<pre class="witness">'
has "$out" 'data-word="refuted"'

expect 0 aprkit perturb "$file" --tests tests --html perturb.html
render perturb.html perturb
has "$out" '<table class="source">'
has "$out" "$shown"

expect 0 aprkit batch "$file" '<img src=z>' --tests tests --oracle none --html batch.html
render batch.html batch
has "$out" '<a href="#subject-2">&lt;img src=z&gt;</a>'

# Lines that have moved since are not marked in the wrong place.
sed -i '1i /* a later line */' "$file"
expect 0 aprkit convert repair.json --html stale.html
lacks stale.html 'a later line'
has stale.html 'class="source"'

expect 2 aprkit convert "$file" --html page.html
has "$err" 'this is no report of aprkit'
expect 2 aprkit repair "$file" --tests tests --html "$file"
has "$err" 'it names a source file'
left_nothing

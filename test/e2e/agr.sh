#!/usr/bin/env bash
# `aprkit agr` on the bundled systems, from DOT and from C, and on faulty input.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/examples/systems/." .
# check STATUS SYSTEM [OPTION]...
check() {
  expect "$1" aprkit agr "$2/first.dot" "$2/second.dot" --property "$2/property.dot" --budget 3m \
    --json "$report" "${@:3}"
}

while read -r system status text; do
  check 0 "$system"
  has "$report" "\"status\": \"$status\""
  has "$out" "$text"
  [[ $status == repaired ]] || continue
  sed -n '/^digraph component/,/^}/p' "$out" >repaired.dot
  expect 0 aprkit agr "$system/first.dot" repaired.dot --property "$system/property.dot" --budget 3m
  has "$out" 'verified:'
done <<'END'
password repaired M2 now requires x < 9223372036854775808 before enc!x.
account repaired M2 now requires funds >= wanted before withdraw!wanted.
table repaired before store!i.
heater repaired M2 now requires target < 100 before set!target.
lock repaired Gone from M2: urgent; write
handshake repaired Gone from M2: hello; cipher; key; finished
sequence verified proved for all runs
lift verified digraph assumption
END

check 0 password
has "$out" 'M1 enc?y, M2 enc!x  (y = '
has "$out" 'The repair adds a deadlock:'
has "$report" '"adds_deadlock": true'
check 0 handshake --method exact
has "$report" '"adds_deadlock": false'
check 1 handshake --method aggressive
has "$report" '"status": "vacuous"'
check 3 password --rounds 0

# A conversion to _Bool counts, as does each of Graphviz's ways to say true.
echo 'digraph { a [initial=YES]; b [error=2]; c [error=true]; a -> b [label="seen"]; }' >flag.dot
printf '%s\n' '#include <aprkit/agr.h>' \
  'void taker(void) { long v = agr_receive("c"); if (v == 1) agr_signal("seen"); }' >taker.c
giver() {
  printf '%s\n' '#include <aprkit/agr.h>' "void giver(void) { int n = 6; $1 }" >giver.c
  aprkit agr taker.c giver.c --property flag.dot --rounds 0 --budget 3m "${@:2}"
}
expect 0 giver 'agr_send("c", n);'
expect 3 giver '_Bool set = n; agr_send("c", set);'
expect 3 giver 'agr_send("c", (_Bool)n);'
expect 3 giver 'unsigned char low = n + 251; agr_send("c", low);'
expect 3 giver 'signed char low = -n - 249; agr_send("c", low);'
has "$report" '"status": "unknown"'

# So do unsigned arithmetic, and the conversions among wider types.
expect 3 giver 'unsigned u = 4294967291u; u += n; agr_send("c", u);'
expect 3 giver 'unsigned u = 5; agr_send("c", u - n > 0);'
expect 3 giver 'agr_send("c", -n > 1u);'
expect 3 giver 'long wide = 4294967297; n = wide; agr_send("c", n);'

# Random code is proved to send what it really sends, for each of its inputs.
RANDOM=1
types=(_Bool 'signed char' 'unsigned short' int unsigned long 'unsigned long')
updates=('x = y - 3u * z;' 'y += 4000000000u;' 'z -= (unsigned)x;' 'x = y < z ? -1 : 2u;' 'y = x / 3 + (z > x);'
  'z = (unsigned)y << 29;' 'x = -(unsigned long)z;' 'y %= 7u;' 'if (x > y) z = x;' 'z = (int)y % 5;')
for _ in {1..10}; do
  code="${types[RANDOM % 7]} x = n; ${types[RANDOM % 7]} y = -n; ${types[RANDOM % 7]} z = n - 2;"
  for _ in 1 2 3; do code+=" ${updates[RANDOM % 10]}"; done
  sum='(long long)(x + 3ul * y + 5ul * z)'
  gcc -w -include stdio.h -o native -x c - <<<"int main(void) { for (int n = -2; n < 3; n++) { $code
    printf(\"n == %d && sum == (long long)%lluull || \", n, $sum); } }"
  expect 0 giver "for (n = -2; n < 3; n++) { $code long long sum = $sum; agr_send(\"c\", !($(./native) 0)); }" \
    --integers wrapping
done

cd password
expect 0 aprkit agr encryptor.c client.c --property property.dot --integers wrapping --budget 3m
has "$out" 'verified: the property is proved for all runs, where unsigned integers wrap'
expect 0 aprkit agr encryptor.c client.c:client --property property.dot --budget 3m
sed -n '/^--- /,/^$/p' "$out" | patch -s -p1
grep -A1 -F 'agr_require(x < 9223372036854775808u);' client.c | grep -qF 'agr_send("enc", x);' ||
  fail "the guard is not before the send"
gcc -fsyntax-only -I"$source_dir/include" client.c
expect 0 aprkit agr encryptor.c client.c --property property.dot --integers unbounded --budget 3m
has "$out" 'verified:'

# refused FILE SED-SCRIPT MESSAGE
refused() {
  cp "$1" kept
  sed -i "$2" "$1"
  expect 2 aprkit agr first.dot "${4:-second.dot}" --property property.dot
  has "$err" "$3"
  mv kept "$1"
}
refused second.dot '4s/->/=>/' 'second.dot:4: '
refused second.dot 's/x > 999/x > /' 'second.dot:6, q1 -> q3: in "[x > ]"'
refused second.dot 's/enc!x/enc!z/' 'second.dot:7, q3 -> q4: the variable z is unknown'
refused second.dot 's/initial=true, //' 'no state is the initial one'
refused property.dot 's/y < 2^64/y <= 2^64/' 'property.dot:9, r2 -> r0: the property is not deterministic'
refused property.dot 's/x != x2/x != x3/' 'the variable x3 is unknown'
refused property.dot 's/"getEnc"/"getenc"/' 'no component uses the channel getenc'
refused client.c 's/x <= 999/*(\&x) <= 999/' 'client.c:6: ' client.c
expect 2 aprkit agr first.dot --property property.dot
has "$err" 'two components'
left_nothing

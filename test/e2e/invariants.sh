#!/usr/bin/env bash
# `aprkit invariants`: its listing, AES, Daikon's format, projects and bad input.
# shellcheck source=test/e2e/common.sh
source "$(dirname "$0")/common.sh"

cp -r "$source_dir/examples/invariants/." .
before=$(fingerprint)
expect 0 aprkit invariants egcd.c --tests tests --json "$report"
[[ $(fingerprint) == "$before" ]] || fail "the user's files changed"
has "$report" '"status": "inferred"'
has "$report" '"assumes": "signed integers do not overflow'
for published in 'B == y*i - x*k' 'i*m == j*k + 1' 'A == x*m - y*j'; do
  grep -F "assert($published);" "$out" | grep -q '// proved$' || fail "$published is not proved"
done

# What is printed for the loop can be pasted there.
sed -n '/^.. At the loop/,/^$/p' "$out" >pasted
sed -e '1i #include <assert.h>' -e '/while (x != y)/r pasted' egcd.c >asserted.c
gcc asserted.c -o asserted
for input in tests/*.in; do ./asserted <"$input" | cmp - "${input%.in}.out"; done

# An exported trace gives the same equations, without the source and so without proofs.
expect 0 aprkit invariants egcd.c --tests tests --set invariants.print=trace
cp "$out" egcd.dtrace
expect 0 aprkit invariants egcd.dtrace --set invariants.print=trace
cmp "$out" egcd.dtrace || fail "the trace changed on its way"
head -c -3 egcd.dtrace >cut.dtrace
expect 0 aprkit invariants cut.dtrace
has "$out" 'assert(i*m == j*k + 1);'
lacks "$out" proved
has "$err" 'cut.dtrace is cut short'

: >empty.dtrace
expect 2 aprkit invariants empty.dtrace
has "$err" 'hold no sample'
expect 2 aprkit invariants missing.dtrace
has "$err" 'cannot read missing.dtrace'
expect 2 aprkit invariants egcd.c egcd.dtrace
has "$err" 'either C files or traces'
expect 2 aprkit invariants egcd.c
has "$err" '--tests'
expect 2 aprkit invariants egcd.c --tests tests --function nothing --function none
has "$err" 'no function matches nothing,none'
printf 'void __VERIFIER_assume(int);\nint f(int n) { __VERIFIER_assume(n != n); return n; }\n' >never.c
expect 2 aprkit invariants never.c --entry f
has "$err" 'finished on none'

# A project whose library is shared, and whose caller owns the array.
mkdir project
cat >project/sum.c <<'END'
int sum(const int *values, int count) {
  int total = 0;
  for (int i = 0; i < count; i++) total += values[i];
  return total;
}
END
cat >project/main.c <<'END'
#include <stdlib.h>
int sum(const int *values, int count);
int main(int argc, char **argv) {
  int count = atoi(argv[1]), *values = malloc(count * sizeof *values);
  for (int i = 0; i < count; i++) values[i] = rand() % 100 * count;
  return sum(values, count) < 0;
}
END
printf '%s\n' 1 2 3 4 5 6 7 8 9 >project/names
expect 0 aprkit invariants --project project --test './main {}' --test-names project/names \
  --build "cc -shared -fPIC sum.c -o libsum.so && cc main.c -o main -L. -lsum -Wl,-rpath,'\$ORIGIN'"
has "$out" 'total == sum(values[0..i - 1])'

# Of the 15 relations that define the steps of AES, those that are found.
mkdir aes
gcc "$source_dir/test/data/aes.c" -o aes/program
echo 000102030405060708090a0b0c0d0e0f00112233445566778899aabbccddeeff >aes/standard.in
echo 69c4e0d86a7b0430d8cdb78070b4c55a >aes/standard.out
for n in 1 2 3 4 5; do
  echo "$n" | sha256sum | cut -c1-64 >"aes/$n.in"
  aes/program <"aes/$n.in" >"aes/$n.out"
done
rm aes/program
cp "$source_dir/test/data/aes.c" .
expect 0 aprkit invariants aes.c --tests aes --budget 5m --set invariants.top=0
has "$err" 'Ran 6 tests, and none fails'
while read -r step relation; do
  sed -n "/^.. At the exit of $step,/,/^\$/p" "$out" | grep -qF "$relation" ||
    fail "$step lacks $relation"
done <<'END'
block_to_state for i < 4, j < 4: state[i][j] == in[i + 4*j]
state_to_block for i < 16: out[i] == state[i % 4][i / 4]
sub_bytes for i < 4, j < 4: state[i][j] == sbox[orig(state[i][j])]
inverse_sub_bytes for i < 4, j < 4: state[i][j] == inverse_sbox[orig(state[i][j])]
shift_rows for i < 4, j < 4: state[i][j] == orig(state[i][(i + j) % 4])
inverse_shift_rows for i < 4, j < 4: state[i][j] == orig(state[i][(3*i + j) % 4])
add_round_key for i < 4, j < 4: state[i][j] == (words[j][i] ^ orig(state[i][j]))
sub_word for i < 4: word[i] == sbox[orig(word[i])]
rot_word for i < 4: word[i] == orig(word[(i + 1) % 4])
xor_word for i < 4: sum[i] == (right[i] ^ orig(left[i]))
expand_key for i < 4, j < 4: words[i][j] == key[4*i + j]
END
left_nothing

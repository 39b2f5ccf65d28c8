#!/usr/bin/env bash
# Meson's tests are those that it lists, and mean what it takes them to mean.
# shellcheck disable=SC2016,SC2119

# shellcheck source=test/e2e/calendar.sh
source "$(dirname "$0")/calendar.sh"

start "Names that are computed, options, and tests that are skipped, expected to fail, or not defined"
echo "option('tests', type: 'boolean', value: false)" >meson_options.txt
cat >meson.build <<'TEXT'
project('calendar', 'c')
days = static_library('days', 'days.c')
if get_option('tests')
  program = executable('test_days', 'test_days.c', link_with: days, build_by_default: false)
  foreach year, length : {'2023': '28', '2024': '29'}
    test('february ' + year, program, args: ['2', year, length])
  endforeach
  test('skipped', program)
  test('with: a colon', program, args: ['1', '1', '31'])
  test('wrong on purpose', program, args: ['1', '2024', '7'], should_fail: true)
  test('points', find_program('sh'), args: ['-c', 'echo 1..1; echo ok'], protocol: 'tap')
  test('aborts', find_program('sh'), args: ['-c', 'kill -ABRT $$'], should_fail: true)
  if host_machine.system() == 'haiku'
    test('elsewhere', program, args: ['1', '1', '1'])
  endif
endif
TEXT
init
has aprkit.toml -Dtests=true
finds 1 5 --no-cache
holds '.tests | .failing == ["february 2024"] and .set_aside == ["skipped"]'
accepts_fix

echo "A test that a patch makes skip has not passed"
change 's/int extra = .*/void exit(int); int extra = is_leap(year); if (extra) exit(77);/'
expect 1 aprkit assess --patch "$change" --oracle none --json "$report"
holds '.patches[0].tests.still_failing == ["february 2024"]'
left_nothing

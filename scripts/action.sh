#!/usr/bin/env bash
# The GitHub Action. action.yml describes its inputs, and passes them as variables.
set -euo pipefail

refuse() {
  echo "::error title=aprkit::$1"
  exit 2
}

work=$(mktemp -d -p "$RUNNER_TEMP")
results=$work/results
mkdir "$results"
echo "folder=$results" >>"$GITHUB_OUTPUT"

arguments=("$APRKIT_COMMAND" --json "$results/report.json" --html "$results/report.html")
case $APRKIT_COMMAND in
assess)
  base=${APRKIT_BASE:-${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}}
  [[ $base ]] || refuse "This is no pull request. Give the input 'base' a revision to compare with."
  git merge-base --end-of-options "$base" HEAD >/dev/null 2>&1 ||
    refuse "The base revision is not in the clone. Give actions/checkout 'fetch-depth: 0'."
  arguments+=("--base=$base" "--fail-on=$APRKIT_FAIL_ON" --annotations github)
  ;;
repair) ;;
*) refuse "The input 'command' must be assess or repair." ;;
esac
while IFS= read -r line; do
  [[ -z $line ]] || arguments+=("$line")
done <<<"$APRKIT_ARGUMENTS"

archive=${APRKIT_ARCHIVE:-$APRKIT_RELEASE/aprkit-linux-$(uname -m).tar.gz}
if [[ $archive == *://* ]]; then
  curl --fail --silent --show-error --location --retry 3 --output "$work/archive" "$archive" ||
    refuse "The archive cannot be downloaded. Name a release in 'uses', or give the input 'archive'."
  archive=$work/archive
fi
tar --extract --file "$archive" --directory "$work" --strip-components=1 ||
  refuse "The archive cannot be unpacked. Make one with './run package'."

status=0
"$work/bin/aprkit" "${arguments[@]}" >"$work/output" 2>"$work/messages" </dev/null || status=$?

# A line of the project's own text must not pass for a workflow command.
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')
echo "::stop-commands::$token"
cat "$work/messages"
grep -av '^::' "$work/output" | tee "$work/text" || true
echo "::$token::"
[[ $APRKIT_COMMAND != assess ]] || grep -aE '^::(notice|warning|error) file=' "$work/output" || true

case $APRKIT_COMMAND:$status in
assess:0) title="The review found nothing that fails the check" ;;
assess:1) title="The review found a problem" ;;
repair:0) title="This patch makes the tests pass. Read it before you use it" ;;
repair:1) title="No patch was found" ;;
*) title="aprkit could not finish" ;;
esac
[[ $APRKIT_COMMAND:$status != repair:0 ]] || cp "$work/output" "$results/patch.diff"
# Indented lines are code in Markdown, whatever they hold. A summary may have 1 MiB.
as_code() { head -c 200000 | tr '\r' ' ' | sed 's/^/    /' && printf '\n\n'; }
{
  printf '### aprkit: %s\n\n' "$title"
  as_code <"$work/text"
  { grep -av '^\[[0-9.]* s of ' "$work/messages" || true; } | tail -n 500 | as_code
} >>"$GITHUB_STEP_SUMMARY"

# The build is red already, so a repair that finds nothing is no second failure.
[[ $APRKIT_COMMAND:$status == repair:1 ]] || exit "$status"

#!/usr/bin/env bash
# Checks the format of all C++ and lints it, with the shell scripts. `make lint` configures build/lint first.
set -euo pipefail
cd "$(dirname "$0")/.."

find src tests bench -name '*.[ch]pp' -print0 | xargs -0 clang-format-19 --dry-run --Werror
shellcheck tools/*.sh .ci/run

# Most of clang-tidy's time goes on the libraries' headers, so units that use the same ones are linted as one.
tidy() {
  local also=() target
  for target in "${@:2}"; do also+=(--extra-arg=-include --extra-arg="$(unit_of "$target")"); done
  clang-tidy-19 -p build/lint --quiet --config-file=.clang-tidy "${also[@]}" \
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics "$(unit_of "$1")"
}
units=$(grep -o '"file": "[^"]*/Unity/[^"]*"' build/lint/compile_commands.json | cut -d'"' -f4)
unit_of() { grep "/$1.dir/" <<<"$units"; }

program=(leeward_rest leeward_server leeward)
checks=(all_tests engine_bench signature)
# shellcheck disable=SC2001
others=$(sed 's|.*/\(.*\)\.dir/.*|\1|' <<<"$units" | grep -vxF "$(printf '%s\n' "${program[@]}" "${checks[@]}")")

status=0
tidy "${program[@]}" &
linting_program=$!
tidy "${checks[@]}" || status=$?
for target in $others; do tidy "$target" || status=$?; done
wait "$linting_program" || status=$?
exit "$status"

#!/usr/bin/env bash
# `make test`: every stage, even after one has failed. The touch tests often wait, so the stages
# that only compile run beside them, on the time that they leave.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

logs=$(mktemp -d)
trap 'rm -r "$logs"' EXIT

# Everything is installed and built by then, so no stage does it again.
stage() {
  local started=$SECONDS
  make --no-print-directory -o test-tools -o debug-build -o web-build "$1" || echo "$1" >>"$logs/failed"
  say "== $1 took $((SECONDS - started)) s"
}

# aside NAME COMMAND...: runs at the lowest priority, and keeps its output for later.
aside() {
  # shellcheck disable=SC2016 # The inner shell's parent is this job.
  sh -c 'renice 19 $PPID' >/dev/null
  "${@:2}" >"$logs/$1" 2>&1
}

compile_only() {
  stage lint
  stage check-phones
}

# The phones' type checks need no system package, so they compile while those are installed. The
# stage that follows finds them done, and reports any fault.
scripts/setup.sh rust node
aside types scripts/check-phones.sh types &
groups=(webkit test wasm)
! on_linux || groups+=(phones)
scripts/setup.sh "${groups[@]}"
wait
make --no-print-directory -o test-tools debug-build
say "== Installed and built after $SECONDS s"

aside web scripts/web.sh build &
web_build=$!
stage test-rust
wait $web_build || echo web-build >>"$logs/failed"
cat "$logs/web"

aside checks compile_only &
checks=$!
stage test-ui
stage test-web
stage test-window
wait $checks
cat "$logs/checks"

[ ! -e "$logs/failed" ] || die "Failed: $(xargs <"$logs/failed")"
say "All passed in $SECONDS s."

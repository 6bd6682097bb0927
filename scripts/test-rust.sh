#!/usr/bin/env bash
# `make test-rust`. A test that needs something of the machine is marked as ignored, with the
# reason. This runs those that can run here, and Cargo reports the others as ignored.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

possible=()
[ -z "${MALLETTE_TEST_DATA:-}" ] || possible+=(outside_data)
if on_linux && unshare -rm mount -t tmpfs none /mnt 2>/dev/null; then possible+=(survival::disk::); fi

later=()
for name in ${possible[@]+"${possible[@]}"}; do later+=(--skip "$name"); done
cargo test --locked --workspace --no-fail-fast -- ${later[@]+"${later[@]}"}
[ ${#possible[@]} -eq 0 ] || cargo test --locked --workspace --no-fail-fast --tests -- --ignored "${possible[@]}"

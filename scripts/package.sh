#!/usr/bin/env bash
# Builds this system's package of the app, and an archive of mallette-cli.
# Usage: package.sh [KINDS], where KINDS is a list for `tauri bundle`, such as deb,appimage.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

case $(uname) in
  Linux) system=linux kinds=deb cli=mallette-cli ;;
  Darwin) system=macos kinds=dmg cli=mallette-cli ;;
  *) system=windows kinds=nsis cli=mallette-cli.exe ;;
esac
release=$CARGO_TARGET_DIR/release
packages=$(packages_dir)

scripts/setup.sh rust node webkit
# One at a time, as `make run` and `cargo install` build them, so that all three share their work.
cargo build --locked --release --package mallette
cargo build --locked --release --package mallette-cli

rm -rf "$release/bundle"
tauri bundle --ci --no-binary-patching --bundles "${1:-$kinds}" \
  --config "{\"bundle\": {\"linux\": {\"deb\": {\"files\": {\"/usr/bin/$cli\": \"$release/$cli\"}}}}}"

for package in "$release"/bundle/*/*.{deb,AppImage,dmg,exe}; do
  [ -f "$package" ] || continue
  cp "$package" "$packages"
  echo "Package: $packages/${package##*/}"
done

archive=$packages/mallette-cli-$(version)-$system-$(uname -m).tar.gz
tar -czf "$archive" LICENSE dictionaries/licences -C "$release" $cli
echo "Terminal version: $archive"

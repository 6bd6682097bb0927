#!/usr/bin/env bash
# Generates the Xcode project and builds it: for an iPhone when APPLE_DEVELOPMENT_TEAM is set,
# otherwise for the simulator, which needs no Apple account.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

PROJECT=src-tauri/gen/apple

[ "$(uname)" = Darwin ] || die "The iOS app can only be built on a Mac, with Xcode."
xcodebuild -version >/dev/null 2>&1 || die "Xcode is needed. Get it from the App Store, then run:" \
  "  sudo xcode-select --switch /Applications/Xcode.app && xcodebuild -downloadPlatform iOS"

if [ -n "${APPLE_DEVELOPMENT_TEAM:-}" ]; then
  rust_target=aarch64-apple-ios flags=(--target aarch64 --export-method debugging)
elif [ "$(uname -m)" = arm64 ]; then
  rust_target=aarch64-apple-ios-sim flags=(--target aarch64-sim --no-sign)
else
  rust_target=x86_64-apple-ios flags=(--target x86_64 --no-sign)
fi

scripts/setup.sh rust node
need_targets $rust_target
# This also installs XcodeGen and CocoaPods, with Homebrew.
[ -d $PROJECT ] || tauri ios init --ci --skip-targets-install
cp src-tauri/icons/ios/*.png $PROJECT/Assets.xcassets/AppIcon.appiconset/
# Tauri cannot move a new build over an older one.
rm -rf $PROJECT/build
tauri_build ios "${flags[@]}"
find "$PWD/$PROJECT/build" -maxdepth 2 \( -name '*.ipa' -o -name '*.app' \) -exec echo "Built:" {} \;

#!/usr/bin/env bash
# Redraws every icon from the drawings in icons/.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

# draw DRAWING SIZE FILE
draw() {
  local folder
  folder=$(mktemp -d)
  tauri icon "icons/$1" --png "$2" --output "$folder"
  mkdir -p "$(dirname "$3")"
  mv "$folder/$2x$2.png" "$3"
  rmdir "$folder"
}

scripts/setup.sh node
tauri icon icons/icons.json --output src-tauri/icons
rm src-tauri/icons/{Square,Store}*.png src-tauri/gen/android/app/src/main/res/*/*_round.png
draw icon.svg 192 icons/web/icon-192.png
draw icon.svg 512 icons/web/icon-512.png
draw full-bleed.svg 512 icons/web/maskable-512.png
draw full-bleed.svg 180 icons/web/apple-180.png
draw full-bleed.svg 512 fastlane/metadata/android/en-US/images/icon.png

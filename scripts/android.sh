#!/usr/bin/env bash
# Builds signed release packages for Android.
# Usage: android.sh apk [ABI...] | aab | install
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/common.sh"

PLATFORM=android-36 # compileSdk in app/build.gradle.kts, and in Tauri's own modules
BUILD_TOOLS=36.0.0
NDK=29.0.14206865
OLDEST_NDK=28 # the first that aligns libraries for phones with 16 KB pages
PHONE_ABIS=(arm64-v8a armeabi-v7a)

OUTPUTS=src-tauri/gen/android/app/build/outputs
KEY_DIR=${MALLETTE_KEY_DIR:-${XDG_CONFIG_HOME:-$HOME/.config}/mallette}
KEY=$KEY_DIR/android.p12
PASSWORD=$KEY_DIR/android.password

# Sets the names that Tauri, Gradle and Rust each give to an ABI.
name_abi() {
  case $1 in
    arm64-v8a) tauri_target=aarch64 flavor=arm64 rust_target=aarch64-linux-android ;;
    armeabi-v7a) tauri_target=armv7 flavor=arm rust_target=armv7-linux-androideabi ;;
    x86_64) tauri_target=x86_64 flavor=x86_64 rust_target=x86_64-linux-android ;;
    *) die "Mallette is built for arm64-v8a, armeabi-v7a and x86_64, not for '$1'." ;;
  esac
}

# Sets ANDROID_HOME to the chosen SDK, else to where Android Studio puts it.
find_sdk() {
  local usual=$HOME/Android/Sdk
  on_linux || usual=$HOME/Library/Android/sdk
  export ANDROID_HOME=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-$usual}}
  export NDK_HOME=${NDK_HOME:-$ANDROID_HOME/ndk/$NDK}
  tools=$ANDROID_HOME/build-tools/$BUILD_TOOLS
  sdkmanager=$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager
  [ ! -x "$sdkmanager" ] || return 0

  die "No Android SDK with command-line tools was found in $ANDROID_HOME." \
    "If it is elsewhere, set ANDROID_HOME. Otherwise get it with these commands, then try again:" \
    "" "$(download_commands)" "" \
    "The next run installs the rest: a JDK, the Rust targets, and the SDK's $(missing_parts | xargs)."
}

# They hold in any folder, and leave the user where they were.
download_commands() {
  local system=linux folder=$ANDROID_HOME/cmdline-tools
  on_linux || system=mac
  { has curl && has unzip; } || echo "  $(apt_command ca-certificates curl unzip)"
  echo "  mkdir -p '$folder'"
  echo "  curl -fLo '$folder/tools.zip' https://dl.google.com/android/repository/commandlinetools-$system-13114758_latest.zip"
  echo "  unzip -qo '$folder/tools.zip' -d '$folder' && rm '$folder/tools.zip'"
  echo "  mv '$folder/cmdline-tools' '$folder/latest'"
}

missing_parts() {
  [ -d "$ANDROID_HOME/platform-tools" ] || echo platform-tools
  [ -d "$ANDROID_HOME/platforms/$PLATFORM" ] || echo "platforms;$PLATFORM"
  [ -d "$tools" ] || echo "build-tools;$BUILD_TOOLS"
  [ -d "$NDK_HOME" ] || echo "ndk;$NDK"
}

need_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java_is_recent "$JAVA_HOME/bin/javac" || die \
      "JAVA_HOME is $JAVA_HOME, which is not a JDK 17 or later. Run this, then try again:" "  unset JAVA_HOME"
    PATH=$JAVA_HOME/bin:$PATH
  fi
  scripts/setup.sh java
  java_is_recent || die "A JDK 17 or later is needed, and $(command -v javac || echo javac) is not one." \
    "Set JAVA_HOME to such a JDK, then try again. On Debian and Ubuntu they are in /usr/lib/jvm."
}

# An NDK_HOME left by another project would give an APK that newer phones cannot load.
drop_old_ndk() {
  [ -n "${NDK_HOME:-}" ] || return 0
  local major
  major=$(sed -n 's/^Pkg.Revision *= *\([0-9]*\).*/\1/p' "$NDK_HOME/source.properties" 2>/dev/null) || true
  [ "${major:-0}" -lt $OLDEST_NDK ] || return 0
  say "NDK_HOME is $NDK_HOME, which is not an NDK $OLDEST_NDK or later. Using the SDK's $NDK instead."
  unset NDK_HOME
}

need_sdk() {
  drop_old_ndk
  find_sdk
  need_java
  local parts
  read -ra parts <<<"$(missing_parts | xargs)"
  [ ${#parts[@]} -gt 0 ] || return 0
  say "Installing ${parts[*]}"
  # It asks about Google's licence, and reports success even when the answer is no.
  "$sdkmanager" --install "${parts[@]}" || true
  [ -z "$(missing_parts)" ] || die "Parts of the Android SDK are still missing. Get them with:" \
    "  '$sdkmanager' --licenses" \
    "$(missing_parts | while read -r part; do echo "  '$sdkmanager' --install '$part'"; done)"
}

need_key() {
  if [ -f "$KEY" ]; then
    [ -s "$PASSWORD" ] || die "The password of $KEY is missing: put it back in $PASSWORD."
    return
  fi
  (
    umask 077
    mkdir -p "$KEY_DIR"
    [ -s "$PASSWORD" ] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$PASSWORD"
    keytool -genkeypair -keystore "$KEY" -storetype PKCS12 -storepass:file "$PASSWORD" \
      -alias mallette -keyalg RSA -keysize 3072 -validity 20000 -dname CN=Mallette
  )
  say "Made a signing key in $KEY_DIR. Back that folder up:" \
    "an update installs only over the same key, and uninstalling erases the saved games."
}

# compile "FLAGS" ABI...: leaves unsigned packages, and no older ones, under $OUTPUTS.
compile() {
  local flags abi tauri_targets=() rust_targets=()
  read -ra flags <<<"$1"
  shift
  for abi in "$@"; do
    name_abi "$abi"
    tauri_targets+=("$tauri_target")
    rust_targets+=("$rust_target")
  done
  scripts/setup.sh rust node
  need_targets "${rust_targets[@]}"
  need_key
  rm -rf $OUTPUTS/apk $OUTPUTS/bundle
  tauri_build android "${flags[@]}" --target "${tauri_targets[@]}"
}

apk_path() { echo "$(packages_dir)/mallette-$(version)-$1.apk"; }

build_apks() {
  local abi unsigned permissions
  compile "--apk --split-per-abi" "$@"
  for abi in "$@"; do
    name_abi "$abi"
    unsigned=("$OUTPUTS/apk/$flavor/release/"*.apk)
    # Libraries merge their own manifests in, so only the built file tells the truth.
    permissions=$("$tools/aapt2" dump permissions "${unsigned[0]}")
    [[ $permissions != *uses-permission* ]] || die "The APK asks for a permission:" "$permissions"
    "$tools/apksigner" sign --ks "$KEY" --ks-pass "file:$PASSWORD" --v4-signing-enabled false \
      --out "$(apk_path "$abi")" "${unsigned[0]}"
    echo "APK for $abi: $(apk_path "$abi")"
  done
}

build_aab() {
  local aab
  aab=$(packages_dir)/mallette-$(version).aab
  compile --aab "${PHONE_ABIS[@]}"
  jarsigner -keystore "$KEY" -storepass:file "$PASSWORD" -signedjar "$aab" \
    $OUTPUTS/bundle/universalRelease/*.aab mallette >/dev/null
  echo "Bundle for Google Play: $aab"
}

install_on_phone() {
  local adb=$ANDROID_HOME/platform-tools/adb answer abi
  if ! answer=$("$adb" shell getprop ro.product.cpu.abi 2>&1); then
    case $answer in
      *unauthorized*) die "Unlock the phone and allow USB debugging for this computer, then try again." ;;
      *"more than one"*) die "Several devices are connected. Set ANDROID_SERIAL to one of these:" "$("$adb" devices)" ;;
      *) die "No phone answers ($answer)." \
        "Plug it in and turn on USB debugging, in Settings > System > Developer options." ;;
    esac
  fi
  # adb may first say that it started its server.
  abi=$(tail -n 1 <<<"$answer" | tr -d '\r')
  build_apks "$abi"
  if ! answer=$("$adb" install -r "$(apk_path "$abi")" 2>&1); then
    [[ $answer == *UPDATE_INCOMPATIBLE* ]] || die "The phone refused the APK:" "$answer"
    die "The phone holds a Mallette signed with another key, and was left as it is." \
      "Put that key in $KEY_DIR. Or save a backup from the app's settings, uninstall it," \
      "try again, and restore the backup: uninstalling erases the saved games."
  fi
  echo "Mallette is on the phone."
}

case ${1:-} in
  apk)
    shift
    [ $# -gt 0 ] || set -- "${PHONE_ABIS[@]}"
    need_sdk
    build_apks "$@"
    ;;
  aab)
    need_sdk
    build_aab
    ;;
  install)
    need_sdk
    install_on_phone
    ;;
  *) die "Usage: android.sh apk [ABI...] | aab | install" ;;
esac

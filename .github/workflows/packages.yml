# Every push: the phone builds, and a game in an emulator. A tag such as v0.1.0: a release.
name: Packages

on: push

permissions:
  contents: read

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      MALLETTE_KEY_DIR: /home/runner/signing
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      # Other pushes get a throwaway key, which a release must never use.
      - name: Take the release key
        if: github.ref_type == 'tag'
        env:
          KEY: ${{ secrets.ANDROID_KEY_BASE64 }}
          PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          if [ -z "$KEY" ] || [ -z "$PASSWORD" ]; then
            echo "::error::Set the secrets ANDROID_KEY_BASE64 and ANDROID_KEY_PASSWORD: see docs/building.md."
            exit 1
          fi
          umask 077
          mkdir "$MALLETTE_KEY_DIR"
          base64 --decode <<<"$KEY" >"$MALLETTE_KEY_DIR/android.p12"
          printf %s "$PASSWORD" >"$MALLETTE_KEY_DIR/android.password"
      # This alone compiles the Kotlin and the resources, and reads the APKs' permissions.
      - run: scripts/android.sh apk arm64-v8a armeabi-v7a x86_64
      - run: scripts/android.sh aab
        if: github.ref_type == 'tag'
      - uses: actions/upload-artifact@v7
        with:
          name: android
          path: target/packages
          if-no-files-found: error

  emulator:
    needs: android
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          name: android
          path: target/packages
      - run: npm ci
      - name: Let the emulator use hardware virtualisation
        run: sudo chmod a+rw /dev/kvm
      - name: Play, turn, enlarge, kill, back up and restore
        uses: ReactiveCircus/android-emulator-runner@v2
        with:
          api-level: 35
          # A userdebug image, whose WebView can be driven even in a release build.
          target: google_apis
          arch: x86_64
          profile: pixel_6
          disable-linux-hw-accel: false
          script: adb install target/packages/mallette-*-x86_64.apk && npm run test:emulator
      - name: Keep the screenshots and logcat
        if: always()
        uses: actions/upload-artifact@v7
        with:
          name: emulator-report
          path: target/emulator

  ios-simulator:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - run: make ios

  desktop:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          # The oldest Ubuntu with WebKitGTK 4.1, so that the packages run on the newer ones.
          - { system: ubuntu-22.04, kinds: "deb,appimage" }
          - { system: windows-2025, kinds: nsis }
          - { system: macos-15, kinds: dmg }
          - { system: macos-15-intel, kinds: dmg }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - name: Install what AppImage needs
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libfuse2 xdg-utils
      - run: scripts/package.sh ${{ matrix.kinds }}
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: target/packages
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [emulator, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          pattern: "!emulator-report"
          merge-multiple: true
      - name: Publish, with checksums
        working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if [ ! -f "mallette-${GITHUB_REF_NAME#v}.aab" ]; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml."
            exit 1
          fi
          sha256sum -- * >../SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes -- * ../SHA256SUMS

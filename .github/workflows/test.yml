name: Test

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/toolchain
      - name: Install actionlint
        run: GOBIN="$HOME/.cache/mallette/actionlint/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: bash .ci/run

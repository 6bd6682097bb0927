name: Toolchain
description: Node, the latest stable Rust, and a cache of compiled dependencies
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
    - run: rustup update --no-self-update stable && rustup default stable
      shell: bash
    - uses: Swatinem/rust-cache@v2

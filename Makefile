# `make help` lists the targets. Each one first installs, or names, what it needs.
SHELL := bash
.NOTPARALLEL:

# Where scripts/setup.sh puts the tools that the system lacks.
export MALLETTE_TOOLS ?= $(HOME)/.cache/mallette
export PATH := $(MALLETTE_TOOLS)/node/bin:$(HOME)/.cargo/bin:$(PATH):$(MALLETTE_TOOLS)/actionlint/bin

.PHONY: help run test lint test-rust test-ui test-web test-window check-phones web web-build android android-install \
	ios package bindings icons bench soak fuzz screenshots test-tools debug-build

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-16s %s\n", $$1, $$2 }' Makefile

run: ## Build and open the app, or the terminal version when there is no display
	@scripts/run.sh

test: ## Run the linters, the type checks and every test
	@scripts/test.sh

lint: test-tools ## Check formats, lints and types
	cargo fmt --all --check
	npm run lint
	npm run check
	shellcheck -x scripts/*.sh .ci/run
	@scripts/web.sh lint
	@if command -v actionlint >/dev/null; then actionlint; \
	else echo "Skipped the workflows: actionlint is not installed."; fi
	cargo clippy --locked --workspace --all-targets -- -D warnings

test-rust: debug-build ## Test the Rust crates
	@scripts/test-rust.sh

test-ui: debug-build ## Test the UI, alone and as a phone, and these scripts
	npm test

test-web: debug-build web-build ## Play the built web app in Chromium
	npm run test:web

test-window: debug-build ## Play in the real window, under Xvfb
	@if [ "$$(uname)" = Linux ]; then xvfb-run -a -s '-screen 0 1280x900x24' npm run test:window; \
	else echo "Skipped the window tests: they need Linux."; fi

check-phones: ## Type-check for Android and iOS, and test on ARM
	@scripts/check-phones.sh

web: ## Build the web app and serve it on this computer
	@scripts/web.sh serve

web-build: ## Write the web app, a static site, to target/web
	@scripts/web.sh build

android: ## Build signed APKs for 64-bit and 32-bit ARM
	@scripts/android.sh apk

android-install: ## Build the APK for the connected phone and install it
	@scripts/android.sh install

ios: ## On a Mac, generate and build the iOS project
	@scripts/ios.sh

package: ## Build this system's package: .deb, .dmg or Windows installer
	@scripts/package.sh

bindings: ## Write ui/src/generated from the Rust types
	@scripts/setup.sh rust
	MALLETTE_WRITE_BINDINGS=1 cargo test --package mallette-app --test requests bindings

icons: ## Redraw every icon from icons/
	@scripts/icons.sh

bench: ## Measure speed, size and strength
	@scripts/bench.sh

soak: debug-build web-build ## Kill the program 1,000 times and the browser 300, and check that no move is lost
	MALLETTE_KILLS=1000 cargo test --locked --package mallette-cli --test cli survives_a_kill -- --nocapture
	MALLETTE_KILLS=300 npm run test:web -- kills

fuzz: ## Fuzz each parser for ten minutes
	@scripts/fuzz.sh

screenshots: debug-build ## Take the README's screenshots
	@scripts/setup.sh pictures
	npm run screenshots

test-tools:
	@scripts/setup.sh rust node webkit test

# The same packages and targets as `cargo test --workspace`, so that nothing compiles twice.
debug-build: test-tools
	cargo build --locked --workspace --bins --tests

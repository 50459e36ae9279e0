# make play [DISC=game.cue]    build the core and start it in RetroArch
# make test                    format, lints and every test; with OPENRF_DISC=game.cue also the retail answers
# make snapshots               accept the demos' new hashes, after a deliberate change to the game or its content
# make bench [DISC=game.cue]   time the core against release 0.1.0; then time a disc of retail size, and show what it reads and holds
# make pictures                film the built-in game for docs/pictures
# make fuzz [FUZZ="cue zip"]   fuzz every reader of a disc and the savestate, or those named, for FUZZ_SECONDS each
# make soak                    SOAK_FRAMES of random play on every built-in map, with overflow checks
# make test-current            the tests that need RetroArch 1.20, which it fetches unless DEBIAN_TREE names a tree
# make cross                   check that the core plays the same game on all PLATFORMS, under qemu and Wine
# make oldest-rust             check the core with the oldest Rust that it supports
# make wasm                    openrf.wasm, the module for gasm
# make wasm-test               run it in gasm-run: the reference port's demos, each kind of disc, input and records
# make install | uninstall     for this user's RetroArch, or under PREFIX and DESTDIR
# make dist                    an archive for this machine, and for all PLATFORMS where their tools can be installed

TARGET := $(or $(CARGO_TARGET_DIR),target)
CORE := $(TARGET)/release/libopenrf_libretro.$(if $(filter Darwin,$(shell uname)),dylib,so)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
NAME := openrf-$(VERSION)-$(shell uname -sm | tr 'A-Z ' 'a-z-')
STAGE := $(TARGET)/dist/$(NAME)

# Paths go to the scripts through the environment, unexpanded, so that they may hold any character.
override DISC := $(value DISC)
override OPENRF_DISC := $(value OPENRF_DISC)
export DISC PREFIX DESTDIR
unexport OPENRF_DISC

.PHONY: build play test snapshots pictures bench fuzz soak cross oldest-rust stage install uninstall dist

build:
	@scripts/need.sh cargo cc
	cargo build --locked --release --workspace

play: build
	@scripts/need.sh retroarch dbus-run-session
	@scripts/play.sh "$(CORE)" "$(TARGET)/play"

test:
	@scripts/need.sh cargo cc nm rustfmt clippy retroarch dbus-run-session Xvfb xauth xdotool \
		xorriso genisoimage chdman zip ffmpeg glslangValidator
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	cargo test --locked --workspace
ifneq ($(OPENRF_DISC),)
	OPENRF_DISC="$$(realpath -- "$$RETAIL_DISC")" cargo test --locked --workspace -- --ignored retail

# Cargo runs each crate's tests in that crate's folder, so the path is made absolute above.
test: export RETAIL_DISC := $(OPENRF_DISC)
endif

snapshots:
	INSTA_UPDATE=always cargo test --locked -p openrf-app --test app demos

# The release that the targets of speed are measured against.
BASELINE := 95ac670
BASELINE_TREE := $(TARGET)/release-0.1.0
LARGE := $(TARGET)/large-disc
$(LARGE)/large.zip: | build
	@scripts/need.sh chdman zip
	cargo run --locked -q --release -p openrf-fuzz --example large_disc -- "$(LARGE)"
	cd "$(LARGE)" && chdman createcd -f -i large.cue -o large.chd >/dev/null 2>&1 && zip -q large.zip large.cue large.bin

bench: build $(LARGE)/large.zip
	@scripts/need.sh git
	test -d "$(BASELINE_TREE)" || git archive --prefix=release-0.1.0/ $(BASELINE) | tar -x -C "$(TARGET)"
	cd "$(BASELINE_TREE)" && cargo build --locked --release --target-dir target
	"$(TARGET)/release/openrf" bench $${DISC:+"$$DISC"} --against "$(BASELINE_TREE)/target/release/$(notdir $(CORE))"
	for form in cue chd zip; do echo; echo "large.$$form, with 1,000 own maps"; \
		"$(TARGET)/release/openrf" bench "$(LARGE)/large.$$form" --system "$(LARGE)" --slowest || exit; done
	cargo run --locked -q --release -p openrf-fuzz --example search_speed
	cargo test --locked --test product a_large_disc -- --nocapture

FRAMES := $(TARGET)/frames
SCREENSHOT := cargo run --locked -q -p openrf-cli -- run --scale 1 --screenshot
pictures:
	@scripts/need.sh cargo cc ffmpeg gifsicle
	rm -rf "$(FRAMES)"
	cargo run --locked -p openrf-render --example battle -- "$(FRAMES)"
	ffmpeg -v error -framerate 12.5 -i "$(FRAMES)/battle-%03d.png" \
		-vf 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none' "$(FRAMES)/battle.gif"
	gifsicle -O3 --lossy=30 "$(FRAMES)/battle.gif" -o docs/pictures/battle.gif
	cp "$(FRAMES)/duel-000.png" docs/pictures/duel.png
	$(SCREENSHOT) docs/pictures/title.png --frames 1500
	$(SCREENSHOT) docs/pictures/bunker.png --frames 40 --level 1

FUZZ_SECONDS ?= 60
fuzz:
	@scripts/need.sh cargo cc g++ chdman zip
	@fuzz/run.sh "$(TARGET)/fuzz" $(FUZZ_SECONDS) $(FUZZ)

SOAK_FRAMES ?= 5000000
soak:
	@scripts/need.sh cargo cc
	OPENRF_SOAK_FRAMES=$(SOAK_FRAMES) cargo test --locked --test product -- soak --nocapture

# The tests that need RetroArch 1.20. DEBIAN_TREE may name a Debian 13 tree that has it; otherwise one is fetched.
.PHONY: test-current
test-current: export OPENRF_DEBIAN_TREE := $(or $(value DEBIAN_TREE),$(TARGET)/debian-13)
test-current:
	@scripts/need.sh cargo cc dbus-run-session Xvfb xdotool
	@scripts/current-tree.sh "$$OPENRF_DEBIAN_TREE"
	OPENRF_DEBIAN_TREE="$$(realpath -- "$$OPENRF_DEBIAN_TREE")" \
		cargo test --locked --workspace --test product -- --ignored retroarch::current

PLATFORMS := linux-x86_64 linux-aarch64 linux-armv7 windows-x86_64
CROSS_PROFILE := release
cross:
	@scripts/need.sh cargo cc
	@scripts/cross.sh $(CROSS_PROFILE) $(PLATFORMS)

oldest-rust:
	@scripts/need.sh cc
	@scripts/oldest-rust.sh "$(TARGET)/oldest-rust"

stage: build
	scripts/stage.sh "$(CORE)" "$(STAGE)"
	cp "$(TARGET)/release/openrf" "$(STAGE)/"
	"$(STAGE)/openrf" disc "$(STAGE)/game" >/dev/null
	mv "$(STAGE)/game/openrf.cue" "$(STAGE)/game/OpenRF.cue"

install: stage
	@"$(STAGE)/install.sh"

uninstall:
	@scripts/install.sh --uninstall

# The tools for other platforms come from apt-get and rustup. PLATFORMS on the command line overrides this.
ifneq ($(shell command -v apt-get >/dev/null && command -v rustup >/dev/null && uname -sm),Linux x86_64)
dist: PLATFORMS :=
endif
dist: stage
	tar -C "$(TARGET)/dist" -czf "$(STAGE).tar.gz" "$(NAME)"
	@echo "$(STAGE).tar.gz"
	@$(if $(PLATFORMS),scripts/dist.sh release $(VERSION) "$(STAGE)/game" $(PLATFORMS))

.PHONY: wasm wasm-test
wasm:
	@scripts/need.sh cargo cc rust-std-wasm32-unknown-unknown
	cargo build --locked --release --target wasm32-unknown-unknown -p openrf-gasm
	cp "$(TARGET)/wasm32-unknown-unknown/release/openrf_gasm.wasm" openrf.wasm

wasm-test: wasm
	@scripts/need.sh unzip genisoimage
	cargo build --locked --workspace
	@scripts/wasm-test.sh openrf.wasm "$(TARGET)/debug/openrf" "$(TARGET)/gasm"

RUN_PACKAGES := pkg-config libgtk-4-dev libxml2-dev libgumbo-dev libsqlite3-dev libcurl4-openssl-dev libwebp-dev \
	libgif-dev libpng-dev xvfb xauth adwaita-icon-theme librsvg2-common heif-gdk-pixbuf libavif-gdk-pixbuf \
	fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji
TEST_PACKAGES := $(RUN_PACKAGES) xdotool python3 nginx-light python3-pyatspi at-spi2-core dbus-x11 weston
LINT_PACKAGES := shellcheck python3-venv

VERSION := 1.0.0
ARCHIVE := .build/SteadyList-$(VERSION).tar.gz
PREFIX ?= /usr/local
SWIFT_FLAGS ?=
# A private display. It has no GPU, and drawing with Cairo is faster than OpenGL in software.
XVFB := env GSK_RENDERER=cairo GDK_BACKEND=x11 GTK_A11Y=none xvfb-run -a -s '-screen 0 1280x1100x24 -noreset'
CHECK := Tests/Contract/check Tests/Contract/scenarios/*.json --random 10 --replay
CHECK_COLUMNS := Tests/Columns/check --random 10 --replay
XCTEST := .build/debug/SteadyListPackageTests.xctest
OPTIMISED_TESTS := .build/release/SteadyListPackageTests.xctest
STAND_IN := Tests/UIKitHost
UIKIT_REPLAY := $(STAND_IN)/.build/debug/uikit-replay
# The suites that `make test` leaves to `make test-long`.
LONG_TESTS := 'PagingSimulationTests|MixTests|MigrationTests|StormTests'
RUFF := .build/ruff/bin/ruff

.PHONY: run chat timeline photos build-tests test test-long storms stand-in-contract lint typecheck release docs api bench soak soak-build soak-paging soak-storms soak-mixes soak-leaks dist install check-install

run:
	@Tools/install-packages $(RUN_PACKAGES)
	swift build -c release --product steadyfeed $(SWIFT_FLAGS)
ifeq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	$(XVFB) .build/release/steadyfeed --tour --screenshot .build/steadyfeed.png $(FEED)
	@echo "There is no display, so that was the tour. Its screenshot is .build/steadyfeed.png"
else
	.build/release/steadyfeed $(FEED)
endif

chat timeline photos:
	@Tools/install-packages $(RUN_PACKAGES)
	swift run -c release steady$@

# With this set, the engine checks its invariants after each transaction.
test test-long soak: export STEADYLIST_CHECKS := 1

build-tests:
	@Tools/install-packages $(TEST_PACKAGES)
	swift build --build-tests $(SWIFT_FLAGS)
	swift build --package-path $(STAND_IN) --build-tests $(SWIFT_FLAGS)

test: build-tests
	$(XVFB) swift test --skip-build --no-parallel --skip $(LONG_TESTS)
	swift test --package-path $(STAND_IN) --skip-build --no-parallel --skip $(LONG_TESTS)
	$(CHECK) '.build/debug/steadylist-replay --host headless'
	$(CHECK_COLUMNS) '.build/debug/steadylist-replay --host headless'
	$(CHECK_COLUMNS) '.build/debug/steadylist-replay --host headless' --justified

test-long: build-tests
	$(XVFB) swift test --skip-build --no-parallel --filter $(LONG_TESTS)
	$(XVFB) $(CHECK) '.build/debug/steadylist-replay --host gtk'
	$(XVFB) $(CHECK_COLUMNS) '.build/debug/steadylist-replay --host gtk'
	$(XVFB) $(CHECK_COLUMNS) '.build/debug/steadylist-replay --host gtk' --justified --random 2 --no-climbs
	$(XVFB) Tests/commands.sh .build/debug
	Tools/weston-run timeout 300 $(XCTEST) SteadyGTKTests.MainLoopTests
	Tools/weston-run timeout 300 .build/debug/steadychat --tour
	$(XVFB) Tools/weston-run --pointer timeout 300 $(XCTEST) SteadyGTKTests.ActionTests/testAMenuActsOnItsOwnItemAlthoughRowsHaveMoved
	$(XVFB) dbus-run-session Tests/accessibility.py .build/debug/steadyfeed
	$(XVFB) dbus-run-session Tests/reader.py .build/debug/steadyfeed
	$(XVFB) dbus-run-session Tests/links.py .build/debug/steadytimeline
	$(MAKE) --jobs=2 --output-sync --no-print-directory storms stand-in-contract

# Each of these keeps one core busy and opens no window, so they can run side by side.
storms:
	swift test --package-path $(STAND_IN) --skip-build --no-parallel --filter $(LONG_TESTS)

stand-in-contract:
	$(CHECK) $(UIKIT_REPLAY)
	$(CHECK) '$(UIKIT_REPLAY) --host collection'
	$(CHECK_COLUMNS) '$(UIKIT_REPLAY) --host collection'
	$(CHECK_COLUMNS) '$(UIKIT_REPLAY) --host collection --switches seed:1' --no-climbs
	$(CHECK_COLUMNS) '$(UIKIT_REPLAY) --host collection' --justified --random 4 --no-climbs
	$(STAND_IN)/check-switches $(UIKIT_REPLAY) 3 Tests/Contract/check Tests/Contract/scenarios/*.json
	$(STAND_IN)/check-switches '$(UIKIT_REPLAY) --host collection' 3 Tests/Contract/check Tests/Contract/scenarios/*.json

lint: $(RUFF)
	Tools/check-layers
	git ls-files -z '*.swift' | xargs -0 swift format lint --strict --parallel
	@! git grep -n 'weak let' -- '*.swift' || { echo "Swift 6.2.0 to 6.2.2 have no weak let"; exit 1; }
	@! git grep -nE 'odificationDate|reationDate|systemUptime|mach_absolute_time|UserDefaults|\b[fl]?stat\(' -- 'Sources/*.swift' || \
		{ echo "An app on iOS would need a privacy manifest for that"; exit 1; }
	git grep -lzE '^#!.*\b(ba)?sh$$' | xargs -0 shellcheck
	{ git ls-files '*.py'; git grep -lE '^#!.*python3$$'; } | xargs $(RUFF) check --no-cache

$(RUFF):
	@Tools/install-packages $(LINT_PACKAGES)
	python3 -m venv .build/ruff
	.build/ruff/bin/pip install --quiet ruff==0.14.0

typecheck:
	@Tools/install-packages $(RUN_PACKAGES)
	Tools/check-apple
	Tools/check-examples

# The optimiser can crash on code that a debug build takes. SwiftPM builds for release by target, and these three and the
# stand-in's SteadySwiftUI depend on all the other libraries but SteadyImagesSwiftUI, which has code only on iOS.
# The builds have folders of their own, since SwiftPM locks a folder and they must be able to run beside the tests.
release:
	@Tools/install-packages $(RUN_PACKAGES)
	for target in SteadyLayoutGTK SteadyImagesGTK SteadyTesting; do swift build -c release --scratch-path .build/optimised --target $$target $(SWIFT_FLAGS) || exit; done
	swift build -c release --package-path $(STAND_IN) --scratch-path .build/optimised-stand-in --target SteadySwiftUI $(SWIFT_FLAGS)

# This reads the debug builds that `make test` leaves.
docs:
	Tools/check-docs

api:
	@Tools/install-packages $(RUN_PACKAGES)
	Tools/check-api

bench:
	@Tools/install-packages $(TEST_PACKAGES)
	swift build -c release
	.build/release/steadylist-bench engine
	$(XVFB) .build/release/steadylist-bench gtk
	.build/release/steadylist-bench paging
	$(XVFB) .build/release/steadylist-bench-ahead
	$(XVFB) .build/release/steadylist-bench-pictures
	swift run -c release --package-path $(STAND_IN) uikit-bench

soak:
	@Tools/install-packages $(TEST_PACKAGES) pypy3
	$(MAKE) --jobs=2 --no-print-directory soak-storms soak-paging soak-mixes soak-leaks
	Tests/Contract/soak 1000000 2 '.build/release/steadylist-replay --host headless'
	Tests/Contract/soak 100000 2 $(STAND_IN)/.build/release/uikit-replay
	$(STAND_IN)/check-switches '$(STAND_IN)/.build/release/uikit-replay --host collection' 3 Tests/Columns/check --no-climbs
	$(XVFB) Tests/Contract/soak 20000 4 '.build/release/steadylist-replay --host gtk'

# Each of these keeps one core busy.
soak-storms:
	STORM_UPDATES=100000 swift test -c release --package-path $(STAND_IN) --filter StormTests

# The soaks that share this build run its test program directly, since `swift test` would lock the build folder.
soak-build:
	swift build -c release -Xswiftc -enable-testing --build-tests

soak-paging: soak-build
	PAGING_SEEDS=20000 $(OPTIMISED_TESTS) --testing-library swift-testing --filter PagingSimulationTests

soak-mixes: soak-build
	COLUMN_SEEDS=5000 $(OPTIMISED_TESTS) --testing-library swift-testing --filter 'Column.*MixTests|LibraryMixTests'

soak-leaks: soak-build
	STEADYLIST_LISTS=1000 $(XVFB) $(OPTIMISED_TESTS) SteadyGTKTests.LeakTests

# What is committed, and nothing else.
dist:
	mkdir -p .build
	git archive --prefix=SteadyList/ --output=$(ARCHIVE) HEAD

install:
	@Tools/install-packages $(RUN_PACKAGES)
	swift build -c release --product steadyfeed
	install -D .build/release/steadyfeed '$(DESTDIR)$(PREFIX)/bin/steadyfeed'

check-install: dist
	@Tools/install-packages $(TEST_PACKAGES)
	$(XVFB) Tools/check-install $(ARCHIVE) $(VERSION)

# Quire's everyday commands. Each installs the system packages that it needs.

SWIFT_FLAGS ?=
PACKAGING := Resources/Packaging
NEED := @$(PACKAGING)/install-packages
QUIRE := .build/release/quire

.PHONY: build run test bench lint format clean

build:
	$(NEED) build run
	swift build -c release --product quire $(SWIFT_FLAGS)

# `make run ARGS=mirror-cube` shows another source.
run: build
ifneq ($(DISPLAY)$(WAYLAND_DISPLAY),)
	$(QUIRE) $(ARGS)
else
	$(QUIRE) render $(or $(ARGS),fold --input @$(PACKAGING)/fold.input) -o .build/quire.png
	@echo "There is no display, so Quire drew a picture instead: $(CURDIR)/.build/quire.png"
endif

test:
	$(NEED) build run test
	swift test $(SWIFT_FLAGS)
	Tests/Conformance/run .build/debug/quire

# Frame times beside Qt Quick, then the other targets for time and memory. It needs a quiet machine.
bench: build
	$(NEED) bench
	@status=0; for script in "qt.py --quire" targets.py book.py; do \
		/usr/bin/python3 Tests/Benchmarks/$$script $(QUIRE) || status=1; done; exit $$status

lint:
	swift format lint --strict --parallel --recursive Package.swift Sources Tests

format:
	swift format --in-place --parallel --recursive Package.swift Sources Tests

clean:
	rm -rf .build

name: Apple

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    # Naming the shell turns on pipefail, without which tee would hide a failure.
    shell: bash

# The package needs Swift 6.2, so Xcode 26.
jobs:
  engine:
    runs-on: macos-26
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: swift test

  simulator:
    runs-on: macos-26
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - name: Replay the scenarios and run the probes
        run: |
          # Device names change with each image, so take an iPhone on the newest iOS that it has.
          device=$(xcrun simctl list devices available --json | jq -er '
            [.devices | to_entries | sort_by(.key)[] | select(.key | contains("iOS"))
              | .value[] | select(.name | startswith("iPhone"))] | last | .udid')
          xcodebuild test -scheme SteadyList-Package -destination "platform=iOS Simulator,id=$device" \
            -only-testing:SimulatorTests -parallel-testing-enabled NO | tee "$RUNNER_TEMP/simulator.log"
          Tests/SimulatorTests/check-columns "platform=iOS Simulator,id=$device"
      - name: Show which way UIKit goes
        if: ${{ !cancelled() }}
        run: sed -n 's/^PROBE /- /p' "$RUNNER_TEMP/simulator.log" | sort | tee -a "$GITHUB_STEP_SUMMARY"

  example:
    runs-on: macos-26
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - name: Build the example app
        working-directory: Examples/SteadyTables.swiftpm
        run: xcodebuild build -scheme SteadyTables -destination 'generic/platform=iOS Simulator' CODE_SIGNING_ALLOWED=NO

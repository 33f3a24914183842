name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      # The snapshot report covers all that a pull request or a push has changed.
      REVIEW_BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
          components: clippy, rustfmt
          targets: wasm32-unknown-unknown
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - name: Prepare
        run: |
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
          # A first push, or a forced one, has no earlier commit to compare with.
          git cat-file -e "$REVIEW_BASE^{commit}" || echo REVIEW_BASE=HEAD >> "$GITHUB_ENV"
      - run: .ci/run
      - name: Post the snapshot report
        if: ${{ !cancelled() }}
        run: cargo xtask review --base "$REVIEW_BASE" >> "$GITHUB_STEP_SUMMARY"

# A tag such as v0.2.0 gets a release with the program, the Python wheels, the npm package and the page.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag against the workspace's version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[] | select(.name == "defense") | .version')
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi

  native:
    needs: version
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      matrix:
        # The Linux programs are static, so they run on any distribution.
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, wheel: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, wheel: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin, wheel: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin, wheel: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, wheel: x86_64-pc-windows-msvc }
    env:
      TARGET: ${{ matrix.target }}
      WHEEL_TARGET: ${{ matrix.wheel }}
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
          targets: ${{ matrix.target }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Build the program, try it and pack it
        run: |
          cargo build --release --locked --package defense-cli --target "$TARGET"
          name=defense-$GITHUB_REF_NAME-$TARGET
          program=defense
          if [[ $RUNNER_OS == Windows ]]; then program=defense.exe; fi
          mkdir -p "$name" dist
          cp "target/$TARGET/release/$program" README.md LICENSE "$name"
          cargo xtask licences defense-cli --target "$TARGET" > "$name/LICENSE-THIRD-PARTY"
          "$name/$program" calc examples/morgue.txt
          if [[ $RUNNER_OS == Windows ]]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi

      - name: Gather the wheel's licences
        run: |
          cp LICENSE crates/defense-py/
          cargo xtask licences defense-py --features python --target "$WHEEL_TARGET" > crates/defense-py/LICENSE-THIRD-PARTY
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          target: ${{ matrix.wheel }}
          manylinux: auto
          args: --release --locked --manifest-path crates/defense-py/Cargo.toml --out dist
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl
          python -c "import dcss_defense"
          python -m zipfile --list dist/*.whl | grep LICENSE-THIRD-PARTY

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  web:
    needs: version
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - name: Build and pack the page and the npm package
        run: |
          cargo xtask web
          mkdir dist
          tar -czf "dist/defense-$GITHUB_REF_NAME-page.tar.gz" -C target web
          npm pack ./target/npm --pack-destination dist
      - uses: actions/upload-artifact@v6
        with:
          name: web
          path: dist
          if-no-files-found: error

  publish:
    needs: [native, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the files to the release
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber ./* "$RUNNER_TEMP/SHA256SUMS"

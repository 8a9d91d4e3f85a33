name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the program runs on as many C libraries as it can.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: cargo build --release --locked && mkdir dist
      - if: runner.os == 'Linux'
        run: |
          cargo install cargo-deb --locked
          cargo deb --no-build --output dist/
          tar czf dist/alternation-linux.tar.gz LICENSE -C assets third-party-licences.txt \
            -C ../target/release alternation alternation-cli
      - if: runner.os == 'Windows'
        run: |
          7z a dist/alternation-windows.zip LICENSE ./assets/third-party-licences.txt \
            ./target/release/alternation.exe ./target/release/alternation-cli.exe
      - if: runner.os == 'macOS'
        run: |
          assets/macos/bundle
          codesign --force --deep --sign - target/release/Alternation.app
          ditto -c -k --keepParent target/release/Alternation.app dist/alternation-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

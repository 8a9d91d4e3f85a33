name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        # No download depends on its runner's age, so each takes the latest.
        include:
          - { script: lint-others, os: ubuntu-latest }
          - { script: linux, os: ubuntu-latest, has_download: true }
          - { script: windows, os: ubuntu-latest, has_download: true }
          - { script: macos, os: macos-latest, has_download: true }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      # The Rust that Cargo.toml names, so that a new lint cannot stop a release.
      - run: |
          rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$rust" --profile default
          rustup default "$rust"
      - if: matrix.script == 'linux'
        uses: mamba-org/setup-micromamba@v2
      - run: .ci/${{ matrix.script }}
      - if: matrix.has_download
        uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.script }}
          path: target/downloads
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum alternation* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

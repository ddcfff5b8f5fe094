# Pushing a tag such as v0.1.0 drafts a release with the command for each system, the npm package and the playground.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target "$TARGET"
      - run: cargo +stable install --locked --path . --target "$TARGET" --root staging
      - name: Build the samples with the new command
        run: staging/bin/shaderport build samples -o staging/samples
      - name: Pack
        run: |
          cp LICENSE README.md staging/bin
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "shaderport-$TARGET.zip" ./staging/bin/*
          else
            tar -czf "shaderport-$TARGET.tar.gz" -C staging/bin shaderport LICENSE README.md
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: shaderport-${{ matrix.target }}.*

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - run: npm run build
      - run: npm pack --ignore-scripts ./web
      - run: tar -czf shaderport-playground.tar.gz -C web/playground/dist .
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: shaderport-*gz

  release:
    needs: [command, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum shaderport-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes shaderport-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

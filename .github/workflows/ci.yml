name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # Warnings are errors, and each new Rust brings new ones. Keep it at Cargo.toml's rust-version.
  RUST_VERSION: "1.95"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - name: Keep line endings as committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUST_VERSION }}
          targets: wasm32-unknown-unknown
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
      # MySQL comes from conda-forge, and the runner has no conda.
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
        with:
          init-shell: none
      # On Ubuntu it installs the packages it needs, and runs the window tests too.
      - run: cargo xtask test

  licences:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUST_VERSION }}
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          environment-name: deny
          create-args: cargo-deny=0.19
      - run: micromamba run --name deny cargo-deny --workspace --locked check licenses sources

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, licences]
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest system to support: a build needs at least the glibc it was linked with.
          - { name: linux, os: ubuntu-latest, container: "ubuntu:22.04" }
          - { name: windows, os: windows-latest }
          - { name: macos-arm64, os: macos-latest, target: aarch64-apple-darwin }
          - { name: macos-x64, os: macos-latest, target: x86_64-apple-darwin }
    name: package (${{ matrix.name }})
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    env:
      TRIPLE: ${{ matrix.target }}
    steps:
      # The container starts bare. The AppImage takes its GStreamer plugins from it.
      - name: Install the tools and the system libraries
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y build-essential ca-certificates curl file git pkg-config wget xz-utils \
            libwebkit2gtk-4.1-dev librsvg2-dev libxdo-dev libdbus-1-dev \
            gstreamer1.0-plugins-base gstreamer1.0-plugins-good patchelf xdg-utils

      - name: Keep line endings as committed
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUST_VERSION }}
          targets: wasm32-unknown-unknown

      - name: Add the processor's target
        if: matrix.target
        run: rustup target add "$TRIPLE"

      # For Tauri's bundler.
      - uses: actions/setup-node@v5
        if: matrix.container
        with:
          node-version: 24

      - name: Build the Linux installers
        if: runner.os == 'Linux'
        env:
          # A container has no FUSE, and the bundler's tools are AppImages.
          APPIMAGE_EXTRACT_AND_RUN: "1"
        run: |
          cargo xtask package
          # xtask goes on without an AppImage, but a release must have one.
          ls dist/*.AppImage

      - name: Install the Windows signing tool, if one is named
        if: runner.os == 'Windows' && vars.WINDOWS_SIGN_CRATE
        shell: bash
        env:
          CRATE: ${{ vars.WINDOWS_SIGN_CRATE }}
        run: cargo install --locked "$CRATE"

      - name: Build the Windows installers
        if: runner.os == 'Windows'
        env:
          CUSTOM_PUZZLE_WINDOWS_SIGN_COMMAND: ${{ vars.WINDOWS_SIGN_COMMAND }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
        run: cargo xtask package

      - name: Build the macOS installer
        if: runner.os == 'macOS'
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # A missing secret arrives as an empty variable, which the bundler would take as set.
          if [ -z "$APPLE_CERTIFICATE" ]; then
            unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD APPLE_SIGNING_IDENTITY APPLE_ID
          else
            export APPLE_SIGNING_IDENTITY="${APPLE_SIGNING_IDENTITY:-Developer ID Application}"
          fi
          if [ -z "${APPLE_ID:-}" ]; then
            unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          fi
          cargo xtask package --target "$TRIPLE"

      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  install-deb:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUST_VERSION }}
          targets: wasm32-unknown-unknown
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/download-artifact@v7
        with:
          name: installers-linux
          path: dist
      - run: cargo xtask check-install

  install:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - { kind: rpm, from: linux, os: ubuntu-latest, container: "fedora:latest" }
          - { kind: AppImage, from: linux, os: ubuntu-latest }
          - { kind: exe, from: windows, os: windows-latest }
          - { kind: msi, from: windows, os: windows-latest }
          - { kind: dmg, from: macos-arm64, os: macos-latest }
          - { kind: dmg, from: macos-x64, os: macos-15-intel }
    name: install (${{ matrix.from }}, ${{ matrix.kind }})
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: installers-${{ matrix.from }}
          path: dist

      - name: Install the rpm
        if: matrix.kind == 'rpm'
        run: |
          dnf install -y dist/*.rpm xorg-x11-server-Xvfb
          echo "APP=/usr/bin/custom-puzzle" >> "$GITHUB_ENV"

      - name: Unpack the AppImage
        if: matrix.kind == 'AppImage'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb libegl1 libgles2
          chmod +x dist/*.AppImage
          mv dist/*.AppImage app
          ./app --appimage-extract
          echo "APP=$PWD/squashfs-root/AppRun" >> "$GITHUB_ENV"

      - name: Install from the dmg
        if: matrix.kind == 'dmg'
        run: |
          yes | hdiutil attach -nobrowse -mountpoint /Volumes/custom-puzzle dist/*.dmg
          ditto "/Volumes/custom-puzzle/Custom Puzzle.app" "/Applications/Custom Puzzle.app"
          echo "APP=/Applications/Custom Puzzle.app/Contents/MacOS/custom-puzzle" >> "$GITHUB_ENV"

      - name: Start it
        if: runner.os != 'Windows'
        env:
          CUSTOM_PUZZLE_DATA_DIR: ${{ runner.temp }}/data
          DISPLAY: ":9"
        run: |
          if [ "$RUNNER_OS" = Linux ]; then Xvfb "$DISPLAY" & sleep 3; fi
          "$APP" &
          sleep 30
          # This fails if it has ended by itself.
          kill $!
          grep -r "loaded its data" "$CUSTOM_PUZZLE_DATA_DIR/logs"
          if grep -r "] ERROR" "$CUSTOM_PUZZLE_DATA_DIR/logs"; then exit 1; fi

      - uses: actions/setup-node@v5
        if: runner.os == 'Windows'
        with:
          node-version: 24

      - name: Install it, and play the main job
        shell: pwsh
        if: runner.os == 'Windows'
        env:
          KIND: ${{ matrix.kind }}
          WEBVIEW2_ADDITIONAL_BROWSER_ARGUMENTS: --remote-debugging-port=9222
        run: |
          $file = (Get-Item "dist\*.$env:KIND").FullName
          $setup = if ($env:KIND -eq "msi") {
            Start-Process msiexec "/i `"$file`" /qn /norestart" -Wait -PassThru
          } else {
            Start-Process $file "/S /AllUsers" -Wait -PassThru
          }
          if ($setup.ExitCode -ne 0) { exit $setup.ExitCode }
          Get-NetFirewallRule -DisplayName "Custom Puzzle" -ErrorAction Stop
          Start-Process "$env:ProgramFiles\Custom Puzzle\custom-puzzle.exe" "$PWD\assets\gallery\harbour.jpg"
          node .github/play.mjs 9222

  release:
    needs: [install, install-deb]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installers-*
          merge-multiple: true
          path: dist
      - name: Attach the installers to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          if gh release view "$TAG" > /dev/null 2>&1; then
            gh release upload "$TAG" dist/* --clobber
          else
            gh release create "$TAG" dist/* --verify-tag --generate-notes
          fi

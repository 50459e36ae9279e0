name: Build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: make test

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: make oldest-rust

  core:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu, built: libopenrf_libretro.so, core: openrf_libretro.so }
          - { os: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu, built: libopenrf_libretro.so, core: openrf_libretro.so }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, built: openrf_libretro.dll, core: openrf_libretro.dll }
          - { os: macos-latest, target: aarch64-apple-darwin, built: libopenrf_libretro.dylib, core: openrf_libretro.dylib }
          - { os: macos-latest, target: x86_64-apple-darwin, built: libopenrf_libretro.dylib, core: openrf_libretro.dylib }
          - { os: ubuntu-latest, target: aarch64-linux-android, built: libopenrf_libretro.so, core: openrf_libretro_android.so }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      # So that the core does not need the Visual C++ redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add ${{ matrix.target }}
      - if: endsWith(matrix.target, 'android')
        run: |
          linker=$ANDROID_NDK_LATEST_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin/aarch64-linux-android21-clang
          echo "CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$linker" >> "$GITHUB_ENV"
      - run: cargo build --locked --release --target ${{ matrix.target }}
      - run: |
          mkdir out
          cp target/${{ matrix.target }}/release/${{ matrix.built }} out/${{ matrix.core }}
          cp -R openrf_libretro.info shaders cheats LICENSE out/
      - uses: actions/upload-artifact@v4
        with:
          name: openrf-${{ matrix.target }}
          path: out

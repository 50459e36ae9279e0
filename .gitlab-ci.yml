# For libretro's buildbot, which builds what RetroArch's Online Updater offers. See docs/platforms.md.

include:
  - project: libretro-infrastructure/ci-templates
    file:
      - /rust-windows-x64.yml
      - /rust-linux-x64.yml
      - /rust-linux-i686.yml
      - /rust-apple.yml
      - /rust-android-jni.yml

stages:
  - build-prepare
  - build-shared
  - build-static

.core:
  variables:
    CORENAME: openrf

# The templates look for a library named after CORENAME alone, and ours already ends in _libretro. So each system has
# its own after_script, and says what it leaves. Cargo has stripped the library.
.core-for-windows:
  extends: .core
  after_script:
    - cp "target/$TARGET_ARCH/release/openrf_libretro.dll" openrf_libretro.dll
  artifacts:
    paths: [openrf_libretro.dll]

.core-for-linux:
  extends: .core
  after_script:
    - cp "target/$TARGET_ARCH/release/libopenrf_libretro.so" openrf_libretro.so
  artifacts:
    paths: [openrf_libretro.so]

.core-for-macos:
  extends: .core
  after_script:
    - cp "target/$TARGET_ARCH/release/libopenrf_libretro.dylib" openrf_libretro.dylib
  artifacts:
    paths: [openrf_libretro.dylib]

.core-for-ios:
  extends: .core
  after_script:
    - cp "target/$TARGET_ARCH/release/libopenrf_libretro.dylib" openrf_libretro_ios.dylib
  artifacts:
    paths: [openrf_libretro_ios.dylib]

.core-for-tvos:
  extends: .core
  after_script:
    - cp "target/$TARGET_ARCH/release/libopenrf_libretro.dylib" openrf_libretro_tvos.dylib
  artifacts:
    paths: [openrf_libretro_tvos.dylib]

.core-for-android:
  extends: .core
  after_script:
    - cp "target/$TARGET_ARCH/release/libopenrf_libretro.so" openrf_libretro_android.so
  artifacts:
    paths: [openrf_libretro_android.so]

libretro-build-windows-x64:
  extends: [.libretro-rust-windows-x64-default, .core-for-windows]

libretro-build-linux-x64:
  extends: [.libretro-rust-linux-x64-default, .core-for-linux]

libretro-build-linux-i686:
  extends: [.libretro-rust-linux-i686-default, .core-for-linux]

libretro-build-osx-x64:
  extends: [.libretro-rust-osx-x86_64-default, .core-for-macos]

libretro-build-osx-arm64:
  extends: [.libretro-rust-osx-arm64-default, .core-for-macos]

libretro-build-ios-arm64:
  extends: [.libretro-rust-ios-arm64-default, .core-for-ios]

libretro-build-tvos-arm64:
  extends: [.libretro-rust-tvos-arm64-default, .core-for-tvos]

android-armeabi-v7a:
  extends: [.libretro-rust-android-jni-armeabi-v7a, .core-for-android]

android-arm64-v8a:
  extends: [.libretro-rust-android-jni-arm64-v8a, .core-for-android]

android-x86_64:
  extends: [.libretro-rust-android-jni-x86_64, .core-for-android]

android-x86:
  extends: [.libretro-rust-android-jni-x86, .core-for-android]

name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["", "3.15"] # empty: the one in .python-version
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      PYTHON: python
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ runner.os == 'Linux' && !matrix.python && '.ci/run' || './test' }}

  installer:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, container: "debian:12" } # the oldest Debian that the .deb is for
          - { os: windows-latest }
          - { os: macos-15 }
          - { os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      PYTHON: python
      LUPAUS_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v7
      - name: Check that the tag is the version
        run: grep -Fx "__version__ = \"${GITHUB_REF_NAME#v}\"" lupaus_gui/__init__.py
      - uses: actions/setup-python@v7
        if: runner.os != 'Linux'
        with:
          python-version-file: .python-version
      # An app needs a glibc as new as its Python does. setup-python's needs the runner's, and conda-forge's an old one.
      - uses: mamba-org/setup-micromamba@v3
        if: runner.os == 'Linux'
        with:
          init-shell: none
      - name: Install Python on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get update && apt-get install -y --no-install-recommends ca-certificates
          micromamba create --yes --prefix /opt/python --channel conda-forge "python=$(<.python-version)"
          echo /opt/python/bin >>"$GITHUB_PATH"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Import the signing certificate, if there is one
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
        run: |
          [[ $CERTIFICATE ]] || exit 0
          cd "$RUNNER_TEMP"
          keychain=$PWD/signing.keychain-db
          key=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >certificate.p12
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import certificate.p12 -P "$PASSWORD" -A -t cert -f pkcs12 -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain"
          security list-keychains -d user -s "$keychain"

      - name: Build
        run: packaging/build
        env:
          APPLE_SIGNING_IDENTITY: ${{ runner.os == 'macOS' && secrets.APPLE_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_PASSWORD || '' }}

      - name: Install and self-test on Linux
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get install -y --no-install-recommends ./dist/*.deb xvfb xauth
          screen=(xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24')
          "${screen[@]}" lupaus --self-test deb.json --screenshots screenshots/deb
          tar -xf dist/*.tar.xz -C /opt
          "${screen[@]}" /opt/lupaus/lupaus --self-test tarball.json --screenshots screenshots/tarball
      - name: Install and self-test on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          $options = "--self-test report.json --screenshots screenshots"
          $game = Start-Process "$env:LOCALAPPDATA\Programs\Lupaus\lupaus.exe" $options -Wait -PassThru
          (Get-Content report.json -Raw | ConvertFrom-Json).faults
          exit $game.ExitCode
      - name: Install and self-test on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Lupaus.app" /Applications/Lupaus.app
          hdiutil detach "$RUNNER_TEMP/image"
          /Applications/Lupaus.app/Contents/MacOS/lupaus --self-test report.json --screenshots screenshots

      - name: Keep the screenshots and the reports, of a failed self-test too
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: screenshots-${{ matrix.os }}
          path: |
            screenshots
            *.json
      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ matrix.os }}
          path: dist/lupaus[-_]*
          if-no-files-found: error

  release:
    needs: installer
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Fetch the sources of the bundled Qt, which the LGPL has us offer
        env:
          QT: 6.12.1
        run: |
          fetch() { curl --fail --location --retry 3 --remote-name "https://download.qt.io/$1-everywhere-src-$QT.tar.xz"; }
          for module in qtbase qtsvg qttranslations qtwayland; do
            fetch "archive/qt/${QT%.*}/$QT/submodules/$module"
          done
          fetch "official_releases/QtForPython/pyside6/PySide6-$QT-src/pyside-setup"
      - name: Attach the installers, the sources and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(lupaus* *-everywhere-src-*)
          sha256sum "${files[@]}" >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber "${files[@]}" SHA256SUMS

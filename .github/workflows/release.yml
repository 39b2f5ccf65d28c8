# Attaches the archive that the action downloads, and the Debian package, to a published release.
name: Release
on:
  release:
    types: [published]
permissions:
  contents: write

jobs:
  package:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      # The archive runs wherever the C library is no older than Debian 12's.
      - run: docker run --rm --volume "$PWD:/aprkit" debian:12 /aprkit/run package
      - run: gh release upload "$GITHUB_REF_NAME" build/aprkit-linux-*.tar.gz build/aprkit_*.deb
        env:
          GH_TOKEN: ${{ github.token }}

name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    # ./check installs Debian's packages, and Ubuntu has the browsers only as snaps.
    container:
      image: node:22.20.0-bookworm
      options: --init
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@f457c30a868e4760d3a6fcea5f25dc655b8edf39 # v3
        with:
          micromamba-version: 2.8.1-0
          init-shell: none
      # Firefox refuses to run as root in a home folder that belongs to another user.
      - run: HOME=/root ./check

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 22.20.0
      - run: docker compose up --build --wait
      - run: .ci/race http://127.0.0.1:8015/
      - if: failure()
        run: docker compose logs

  publish:
    if: github.ref_type == 'tag'
    needs: [check, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@a0853c24544627f65ddf259abe73b1d18a591444 # v5.0.0
        with:
          node-version: 22.20.0
      # Unlike a Linux distribution's JDK, Temurin gives a runtime that runs on other distributions.
      - uses: actions/setup-java@dded0888837ed1f317902acf8a20df0ad188d165 # v5.0.0
        with:
          distribution: temurin
          java-version: 17
      - run: ./release
      - name: Check that the tag is the version
        run: test "$(server/fifteen --version)" = "Fifteen Race ${GITHUB_REF_NAME#v}"
      - name: Publish the image
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}
          docker build --file server/Dockerfile --tag "$image:${GITHUB_REF_NAME#v}" --tag "$image:latest" .
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          docker push --all-tags "$image"
      - name: Publish the archives, with the changelog's first section
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk '/^## / { section++; next } section == 1' CHANGELOG.md >target/notes.md
          gh release create "$GITHUB_REF_NAME" target/release/* --verify-tag --notes-file target/notes.md

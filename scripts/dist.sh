#!/usr/bin/env bash
# Builds a static archive for each OS/ARCH, and their checksums, into a folder.
# Needs tar, zip, and sha256sum or shasum.
#
#   scripts/dist.sh VERSION FOLDER OS/ARCH...
set -euo pipefail
[[ $# -ge 3 ]] || { echo "usage: $0 VERSION FOLDER OS/ARCH..." >&2; exit 2; }
version=$1
mkdir -p "$2"
out=$(cd "$2" && pwd)
shift 2
cd "$(dirname "$0")/.."
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

archives=()
for target in "$@"; do
  export GOOS=${target%/*} GOARCH=${target#*/} CGO_ENABLED=0
  name=hangmand-$version-$GOOS-$GOARCH
  mkdir "$stage/$name"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/$name/" ./cmd/hangmand
  cp -R README.md CHANGELOG.md CONTRIBUTING.md docs "$stage/$name/"
  mkdir -p "$stage/$name/deploy/prometheus" # what the docs link to
  cp -R deploy/proxy deploy/hangmand.service "$stage/$name/deploy/"
  cp deploy/prometheus/alerts.yml "$stage/$name/deploy/prometheus/"
  cp cmd/hangmand/notices/NOTICES.txt "$stage/$name/"
  if [[ $GOOS == windows ]]; then
    archive=$name.zip
    (cd "$stage" && zip -qr "$archive" "$name")
  else
    archive=$name.tar.gz
    tar -C "$stage" -czf "$stage/$archive" "$name"
  fi
  mv "$stage/$archive" "$out/"
  archives+=("$archive")
  echo "$out/$archive"
done

cd "$out"
if command -v sha256sum >/dev/null; then sha256sum "${archives[@]}"; else shasum -a 256 "${archives[@]}"; fi >SHA256SUMS

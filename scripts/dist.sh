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

# copy_notices FOLDER: the terms of all that the binary has compiled into it.
copy_notices() {
  mkdir -p "$1/go"
  cp internal/dict/packs/en/SCOWL-NOTICE "$1/"
  copy_terms "$(go env GOROOT)" "$1/go"
  go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/hangmand | sort -u |
    while read -r module folder; do
      mkdir -p "$1/$module"
      copy_terms "$folder" "$1/$module"
    done
}

copy_terms() {
  find "$1/" -maxdepth 1 -type f \( -name 'LICEN[CS]E*' -o -name 'COPYING*' -o -name 'NOTICE*' \) -exec install -m 644 {} "$2" \;
}

archives=()
for target in "$@"; do
  export GOOS=${target%/*} GOARCH=${target#*/} CGO_ENABLED=0
  name=hangmand-$version-$GOOS-$GOARCH
  mkdir "$stage/$name"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/$name/" ./cmd/hangmand
  cp -R README.md docs "$stage/$name/"
  copy_notices "$stage/$name/notices"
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

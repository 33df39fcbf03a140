#!/bin/sh
# Copies the terms of all that the binary has compiled into it to a folder.
#
#   scripts/notices.sh FOLDER
set -eu
out=${1:?usage: $0 FOLDER}

copy_terms() {
  mkdir -p "$2"
  find "$1/" -maxdepth 1 -type f \( -name 'LICEN[CS]E*' -o -name 'COPYING*' -o -name 'NOTICE*' \) -exec install -m 644 {} "$2" \;
}

copy_terms "$(go env GOROOT)" "$out/go"
cp internal/dict/packs/en/SCOWL-NOTICE internal/lookalike/UNICODE-NOTICE "$out/"
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/hangmand | sort -u |
  while read -r module folder; do copy_terms "$folder" "$out/$module"; done

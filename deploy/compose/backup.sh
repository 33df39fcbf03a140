#!/bin/sh
# Copies every room of the compose stack to FILE, while the games go on.
# Run it from the folder of docker-compose.yml.
set -eu
file=${1:?usage: deploy/compose/backup.sh FILE}
compose=${COMPOSE:-docker compose}

umask 077 # the file holds the words in play
trap 'rm -f "$file.partial"' EXIT
$compose exec -T redis sh -ec 'trap "rm -f backup.rdb" EXIT; redis-cli --rdb backup.rdb >&2; cat backup.rdb' >"$file.partial"
mv "$file.partial" "$file"

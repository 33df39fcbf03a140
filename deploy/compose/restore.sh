#!/bin/sh
# Replaces every room of the compose stack with those in FILE, from backup.sh.
# Run it from the folder of docker-compose.yml.
set -eu
file=${1:?usage: deploy/compose/restore.sh FILE}
compose=${COMPOSE:-docker compose}

in_volume() { $compose run --rm -T --no-deps redis sh -ec "$1"; }

# A Redis with an append-only file ignores dump.rdb, so the backup becomes the
# base of a new one. A scratch server loads it before anything is replaced.
in_volume '
  rm -rf incoming && mkdir incoming
  cat >incoming/appendonly.aof.1.base.rdb
  echo "file appendonly.aof.1.base.rdb seq 1 type b" >incoming/appendonly.aof.manifest
  socket=$PWD/incoming.sock
  redis-server --port 0 --unixsocket "$socket" --save "" --dir incoming --dbfilename appendonly.aof.1.base.rdb >/dev/null &
  until redis-cli -s "$socket" ping 2>/dev/null | grep -q PONG; do
    kill -0 $! 2>/dev/null || exit 1
    sleep 0.1
  done
  redis-cli -s "$socket" shutdown nosave
' <"$file" || {
  in_volume 'rm -rf incoming' </dev/null
  echo "restore.sh: Redis could not load $file; nothing was changed" >&2
  exit 1
}

# What is replaced has pupils' names, so it must not lie forgotten in the volume.
replaced=$file.replaced-$(date +%Y%m%d-%H%M%S).tar
umask 077
$compose stop redis
trap '$compose up -d --no-deps redis' EXIT
in_volume 'mkdir -p appendonlydir && tar -c appendonlydir' </dev/null >"$replaced" || {
  in_volume 'rm -rf incoming' </dev/null
  echo "restore.sh: could not save the present rooms as $replaced; nothing was changed" >&2
  exit 1
}
in_volume 'rm -rf appendonlydir && mv incoming appendonlydir' </dev/null
echo "restore.sh: the rooms that were replaced are in $replaced; delete it when you no longer need it"

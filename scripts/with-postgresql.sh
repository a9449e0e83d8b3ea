#!/usr/bin/env bash
# Runs a command with TEST_POSTGRESQL_URL naming a server on which it may create databases.
# Unless that is set already, the server is a throwaway one, on a socket in a private folder.
set -euo pipefail
[ -z "${TEST_POSTGRESQL_URL:-}" ] || exec "$@"

# Debian keeps the server's programs off the PATH.
for bin in /usr/lib/postgresql/*/bin; do PATH="$bin:$PATH"; done
command -v initdb >/dev/null || { echo "Install PostgreSQL's server, or set TEST_POSTGRESQL_URL." >&2; exit 1; }

folder=$(mktemp -d)
as_owner() { (cd "$folder" && "$@"); }
if [ "$(id -u)" = 0 ]; then
  # PostgreSQL refuses to run as root.
  chown nobody "$folder"
  as_owner() { (cd "$folder" && runuser -u nobody -- env PATH="$PATH" "$@"); }
fi
trap 'as_owner pg_ctl stop -D data -m immediate >/dev/null; rm -rf "$folder"' EXIT

as_owner initdb -D data -U sortie -A trust -E UTF8 --no-locale --no-sync >/dev/null
as_owner pg_ctl start -D data -l log -o "-k $folder -c listen_addresses= -c fsync=off -c timezone=Asia/Tokyo" >/dev/null
# Its time zone is not UTC, so that a test notices anything that leans on that.
TEST_POSTGRESQL_URL="postgresql://sortie@${folder//\//%2F}/postgres" "$@"

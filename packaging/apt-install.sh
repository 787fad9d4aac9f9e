#!/usr/bin/env bash
# Installs these Debian packages, unless they are all there.
set -euo pipefail
[ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>&1 | sort -u)" != installed ] || exit 0
as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null

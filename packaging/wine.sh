#!/usr/bin/env bash
# Build the Windows installer and try it under Wine, starting from a bare Debian. See --help.
set -euo pipefail
cd "$(dirname "$0")"

packages=(
  ca-certificates git python3-venv wine wine64 gcc-mingw-w64-x86-64-win32 nsis
  xvfb xdotool imagemagick libfreetype6 libfontconfig1 fonts-liberation
)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
  apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${packages[@]}" >/dev/null
fi
exec python3 -m wine "$@"

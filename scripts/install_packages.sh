#!/bin/sh
# Install Debian or Ubuntu packages, through sudo unless we are root.
set -eu
[ "$(id -u)" = 0 ] && sudo= || sudo=sudo
echo "Installing $*"
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null

#!/bin/sh
# Install Pango when the given Python cannot load it. Elsewhere, `sideout print` says how to.
set -eu
"$1" -c "import weasyprint" >/dev/null 2>&1 && exit 0
if command -v apt-get >/dev/null; then
    sh "$(dirname "$0")/install_packages.sh" libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
elif command -v brew >/dev/null; then
    brew install pango
fi

# shellcheck shell=bash
# The set-up that ./play, ./test and .ci/run share. Source it.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# system_packages NAME...: on Debian or Ubuntu, install those that are missing.
system_packages() {
    command -v apt-get >/dev/null || return 0
    local present name missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    # Provides counts too: newer releases call libcups2 libcups2t64.
    present=$(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed' | tr ',\n' '  ')
    for name in "$@"; do
        [[ $present == *" $name "* ]] || missing+=("$name")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    [[ $EUID -eq 0 ]] || apt=(sudo "${apt[@]}")
    "${apt[@]}" update >&2 || true # one broken source need not stop the others
    "${apt[@]}" satisfy -y --no-install-recommends "${missing[@]}" >&2
}

# need_python COMPARISON MESSAGE: stop unless Python's version compares so.
need_python() {
    # Debian's Python comes without venv, and the release's container without Python.
    "${PYTHON:-python3}" -c 'import ensurepip' 2>/dev/null || system_packages python3-venv
    "${PYTHON:-python3}" -c "import sys; sys.exit(not sys.version_info $1)" && return
    echo "$2 Install one, and name it: PYTHON=python3.14 $0" >&2
    exit 1
}

# environment NAME [EXTRA]: put .venv-NAME on the PATH, making it first if pyproject.toml or the folder has changed.
environment() {
    local venv="$root/.venv-$1" python=${PYTHON:-python3} wanted
    local bin="$venv/bin:$venv/Scripts" # Scripts is its name on Windows
    # shellcheck disable=SC2046
    system_packages $(grep -v '^#' "$root/packaging/linux/libraries.txt")
    wanted=$(echo "$root" && cat "$root/pyproject.toml")
    if [[ ! -f $venv/made-for || $(<"$venv/made-for") != "$wanted" ]]; then
        need_python '>= (3, 14)' "Lupaus needs Python 3.14 or later."
        echo "Making the environment .venv-$1" >&2
        "$python" -m venv --clear "$venv"
        (cd "$root" && PATH="$bin:$PATH" python -m pip install --quiet --editable ".${2:+[$2]}" >&2)
        echo "$wanted" >"$venv/made-for"
    fi
    PATH="$bin:$PATH"
}

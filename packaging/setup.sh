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

# find_python: print $PYTHON, or else the first of the usual names, if it is new enough.
find_python() {
    local name names=(python3 python3.15 python3.14 py)
    [[ -z ${PYTHON:-} ]] || names=("$PYTHON")
    for name in "${names[@]}"; do
        "$name" -c 'import sys; sys.exit(sys.version_info < (3, 14))' 2>/dev/null && echo "$name" && return
    done
    echo "Lupaus needs Python 3.14 or later. Tried: ${names[*]}" >&2
    echo "Install one. If it has another name, give that: PYTHON=/path/to/python $0" >&2
    return 1
}

# python_version PYTHON: print the likes of 3.14.
python_version() {
    "$1" -c 'import sysconfig; print(sysconfig.get_python_version(), end="")'
}

# environment NAME [EXTRA]: put .venv-NAME on the PATH.
# It is made first if pyproject.toml or the folder has changed, or if $PYTHON is of another version.
environment() {
    local venv="$root/.venv-$1" python wanted
    local bin="$venv/bin:$venv/Scripts" # Scripts is its name on Windows
    wanted=$(echo "$root" && cat "$root/pyproject.toml")
    if [[ ! -f $venv/made-for || $(<"$venv/made-for") != "$wanted" ]] ||
        [[ ${PYTHON:-} && $(python_version "$PYTHON") != $(PATH=$bin python_version python) ]]; then
        python=$(find_python)
        # Debian's Python comes without venv.
        "$python" -c 'import ensurepip' 2>/dev/null || system_packages "python$(python_version "$python")-venv"
        echo "Making the environment .venv-$1 with $("$python" --version)" >&2
        "$python" -m venv --clear "$venv"
        (cd "$root" && PATH="$bin:$PATH" python -m pip install --quiet --editable ".${2:+[$2]}" >&2)
        echo "$wanted" >"$venv/made-for"
    fi
    # shellcheck disable=SC2046
    system_packages $(grep -v '^#' "$root/packaging/linux/libraries.txt")
    PATH="$bin:$PATH"
}

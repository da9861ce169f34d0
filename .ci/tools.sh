# Shared by the scripts in this folder: they install only what is missing.

tools=${XDG_CACHE_HOME:-$HOME/.cache}/numgames-ci
PATH=$tools/bin:$PATH

step() { printf '\n== %s (%d s)\n' "$1" "$SECONDS"; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# need_debian COMMAND-OR-PATH:PACKAGE...
need_debian() {
  local pair missing=()
  for pair; do
    command -v "${pair%:*}" >/dev/null || [ -e "${pair%:*}" ] || missing+=("${pair#*:}")
  done
  [ ${#missing[@]} = 0 ] && return
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# need_tool NAME VERSION GO-PACKAGE. conda-forge's build saves minutes of compiling.
need_tool() {
  [[ $("$1" --version 2>/dev/null) == *"$2"* ]] && return
  mkdir -p "$tools/bin"
  if command -v micromamba >/dev/null; then
    micromamba create -y -q -p "$tools/$1" -c conda-forge "$1=$2"
    ln -sf "$tools/$1/bin/$1" "$tools/bin/$1"
  else
    GOBIN=$tools/bin go install "$3@v$2"
  fi
}

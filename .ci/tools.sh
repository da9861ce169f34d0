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

# shows TEXT COMMAND... fails unless the command succeeds and prints the text.
shows() {
  local output
  output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
  printf '%s\ndid not succeed with "%s":\n%s\n' "${*:2}" "$1" "$output" >&2
  return 1
}

# core_commands COMMAND... tries the six core commands; COMMAND runs numgames.
core_commands() {
  local puzzle solution
  "$@" --version
  shows 4A0B "$@" ab play --mode think --level hard <<<4A0B
  shows '"candidates":216' "$@" ab solve --format json 0123=1A2B
  shows 18.54 "$@" golden round A=10 B=20 C=60
  shows '"golden":18.54' "$@" golden history --format json
  read -r puzzle solution < <("$@" sudoku gen --holes 50 --solution)
  shows "$solution" "$@" sudoku solve "$puzzle"
}

# field NAME JSON prints a string member of a one-line object.
field() { sed -E "s/.*\"$1\":\"([^\"]*)\".*/\1/" <<<"$2"; }

# post URL TOKEN JSON calls a route of the class server.
post() { curl -sS --fail-with-body --noproxy '*' -H "Authorization: Bearer $2" --json "$3" "$1"; }

# shellcheck shell=bash
# How .ci/run gets packages and JDKs onto a Debian machine.

jdk_cache=${XDG_CACHE_HOME:-$HOME/.cache}/ntru-jca

apt_get() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo)
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@"
}

# Usage: install_missing PACKAGE...
install_missing() {
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  apt_get update
  apt_get install -y --no-install-recommends "${missing[@]}"
}

# Usage: find_jdk VERSION. Prints its home, or fails. A bare runtime does not count.
find_jdk() {
  local home named=JAVA$1_HOME
  for home in "${!named:-}" "${JAVA_HOME:-}" /usr/lib/jvm/* "$jdk_cache/jdk-$1/lib/jvm"; do
    if [[ -x $home/bin/javac ]] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      echo "$home"
      return
    fi
  done
  return 1
}

# Usage: install_jdk VERSION. Debian 12 has no JDK 25, so conda-forge is the second source.
install_jdk() {
  local package=openjdk-$1-jdk-headless
  apt_get update
  if apt_get install --simulate "$package" &>/dev/null; then
    apt_get install -y --no-install-recommends "$package"
  elif command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$jdk_cache/jdk-$1" --override-channels -c conda-forge "openjdk=$1"
  else
    echo "This Debian has no $package. Install micromamba, or set JAVA$1_HOME to a JDK $1." >&2
    return 1
  fi
}

# Usage: provide_jdk VERSION. Exports its home as JAVA17_HOME or the like, where the tests look.
provide_jdk() {
  local home
  find_jdk "$1" >/dev/null || install_jdk "$1"
  home=$(find_jdk "$1")
  export "JAVA$1_HOME=$home"
  echo "JDK $1 is $home"
}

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

# Exports WINDOWS_JDK. JDK 21 crashes under Debian 12's Wine.
provide_windows_jdk() {
  export WINDOWS_JDK=$jdk_cache/windows/Library/lib/jvm
  [[ -f $WINDOWS_JDK/bin/java.exe ]] ||
    micromamba create -q -y -p "$jdk_cache/windows" --platform win-64 --no-deps \
      --override-channels -c conda-forge openjdk=17.0.18
}

# Exports ARM64_ROOT and ARM64_JDK. The packages are only unpacked, so the system is left alone.
provide_arm64_jdk() {
  export ARM64_ROOT=$jdk_cache/arm64
  export ARM64_JDK=$ARM64_ROOT/usr/lib/jvm/java-17-openjdk-arm64
  [[ -f $ARM64_ROOT/complete ]] || (
    mkdir -p "$ARM64_ROOT"/apt/{lists/partial,cache/archives/partial}
    cd "$ARM64_ROOT/apt"
    touch status
    apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64
      -o "Dir::State::Lists=$PWD/lists" -o "Dir::State::status=$PWD/status" -o "Dir::Cache=$PWD/cache")
    "${apt[@]}" update
    "${apt[@]}" download openjdk-17-jre-headless libc6 libstdc++6 libgcc-s1 zlib1g
    for package in *.deb; do dpkg -x "$package" ..; done
    touch ../complete
  )
}

#!/bin/sh
# Runs a link command with its objects sorted. Maven lists them in the file system's order, which
# would make the library differ from one machine to the next.
objects=
for word; do
  shift
  case $word in
    *.o) objects="$objects $word" ;;
    *) set -- "$@" "$word" ;;
  esac
done
# The objects' paths are relative, and have no spaces.
exec "$@" $(printf '%s\n' $objects | LC_ALL=C sort)

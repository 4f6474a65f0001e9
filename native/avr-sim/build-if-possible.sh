#!/bin/sh
# Maven's way in. Missing tools must not stop the Java build; broken firmware must.
cd "$(dirname "$0")" || exit
if make avr-toolchain simulator > /dev/null 2>&1; then
  exec make -j2
fi
echo '[WARNING] Skipping the AVR firmware and its tests.' \
  'To build them, install: make gcc gcc-avr avr-libc libsimavr-dev'

#!/bin/sh
# Maven's way in. Missing tools must not stop the Java build; broken firmware must.
cd "$(dirname "$0")" || exit
if make avr-toolchain simulator > /dev/null 2>&1; then
  make -j2 check MCU=atmega1281 &&
    make -j2 check MCU=atmega2560 OUT=target/atmega2560 &&
    make -j2 check MCU=atmega1284p OUT=target/atmega1284p
  exit
fi
echo '[WARNING] Skipping the AVR firmware and its tests.' \
  'To build them, install: make gcc gcc-avr avr-libc libsimavr-dev'

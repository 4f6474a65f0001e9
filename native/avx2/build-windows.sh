#!/bin/sh
# Cross-compiles the library for Windows x64, unless it is up to date. Maven runs this with the
# options of the Linux library, in the variables COMPILER, OPTIONS, FEATURES, JDK and DLL.
set -eu
[ -f "$DLL" ] && [ -z "$(find src/main pom.xml "$0" -newer "$DLL")" ] && exit

objects=target/windows-objects
rm -rf $objects
mkdir -p $objects "$(dirname "$DLL")"

# - Linux's jni_md.h gives the right types, so only the mark of an export is Windows' own.
# - GCC 12 crashes on stack clash protection here; libgcc's ___chkstk_ms probes the stack instead.
# - GCC cannot align a Windows stack to 32 bytes, so no vector move may demand that.
compile() {
  xargs -P 2 -n 1 sh -c 'exec "$COMPILER" $OPTIONS '"$1"' -march=x86-64 \
    -Isrc/main/c -Itarget/jni-headers -I"$JDK/include" -I"$JDK/include/linux" \
    "-DJNIEXPORT=__declspec(dllexport)" -fno-stack-clash-protection -Wa,-muse-unaligned-vector-move \
    -c "$0" -o '$objects'/"$(basename "$0" .c)".o'
}
find src/main/c -name '*.c' -path '*/baseline/*' | compile ""
find src/main/c -name '*.c' ! -path '*/baseline/*' | compile "$FEATURES"

# With sorted objects and no time stamp, the same sources give the same file.
export LC_ALL=C
"$COMPILER" -shared -nostdlib -Wl,-e,0,--no-insert-timestamp,--disable-auto-image-base \
  -o "$DLL" $objects/*.o -lgcc

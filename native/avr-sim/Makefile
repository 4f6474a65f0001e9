# make libraries   target/SET-VARIANT/libntru.a, for three sets and two variants
# make example     target/example.hex, with the keys in the folder KEYS
# make check       runs the known answers on simavr, and builds the harness
# make report      also prints the cycles and sizes, which are in target/cycles.csv too
# make             the libraries, and the check if simavr is installed
#
# Each takes these settings, as in `make MCU=atmega2560 SET=743`. A change rebuilds what it affects.

MCU   ?= atmega1281
F_CPU ?= 16000000
SET   :=
KEYS  := keys
OUT   := target
# Such as -DNTRU_INTERRUPT_STACK_BYTES=256.
DEFINES :=

SETS     := 443 587 743
VARIANTS := c asm
SIZES    := multiply bpgm mgf encrypt decrypt encrypt_PF decrypt_PF total
builds    = $(foreach set,$1,$(VARIANTS:%=$(OUT)/ees$(set)ep1-%))
BUILDS   := $(call builds,$(SETS))

CHOSEN := $(SET:ees%ep1=%)
$(if $(filter-out $(SETS),$(CHOSEN)),$(error SET must be one of $(SETS)))

# A copy of this folder has a few of the project's known answers.
VECTORS := $(firstword $(wildcard ../../kat/vectors/eess1) vectors)

AVR_CC      ?= avr-gcc
AVR_AR      ?= avr-ar
AVR_OBJCOPY ?= avr-objcopy
WARNINGS    := -Wall -Wextra -Werror
AVR_FLAGS   := -mmcu=$(MCU) -std=gnu11 $(WARNINGS) -ffunction-sections -fdata-sections $(DEFINES)
AVR_LINK    := -mmcu=$(MCU) -Wl,--gc-sections
OPTIMIZE    := -O2

SIMAVR_INCLUDE ?= /usr/include/simavr
SIMULATED_MCUS := atmega1281 atmega2560 atmega1284p
HOST_FLAGS     := -std=gnu11 -O2 $(WARNINGS) -Ibench -isystem $(SIMAVR_INCLUDE)
FIND_SIMAVR    := $(CC) $(HOST_FLAGS) -include sim_elf.h -E -xc /dev/null > /dev/null 2>&1

HEADERS := $(wildcard firmware/*.h firmware/*.inc firmware/*/*.h bench/*.h)

.PHONY: all libraries example check report clean avr-toolchain simulator
.DELETE_ON_ERROR:
.SILENT:

all: libraries
ifeq ($(SET),)
all: $(if $(filter $(MCU),$(SIMULATED_MCUS)),$(shell $(FIND_SIMAVR) && echo check))
endif

libraries: $(addsuffix /libntru.a,$(call builds,$(or $(CHOSEN),$(SETS))))
	echo 'Libraries for the $(MCU):' $^

check: $(OUT)/simulate $(OUT)/serial $(OUT)/report.md
	echo 'The known answers pass on a simulated $(MCU).'

report: $(OUT)/report.md
	cat $<

clean:
	rm -rf target

# Everything depends on this file, which changes only when a setting does.
SETTINGS := $(AVR_CC) $(AVR_FLAGS) $(OPTIMIZE) $(VECTORS)
$(OUT)/settings: Makefile avr-toolchain
	mkdir -p $(OUT)
	[ $@ -nt Makefile ] && echo '$(SETTINGS)' | cmp -s - $@ || \
	    { rm -rf $(BUILDS) $(OUT)/example.*; echo '$(SETTINGS)' > $@; }

# ---- The firmware of set $1 and variant $2, in directory $3

# An operation's size is that of a program that holds its entry points and all that they call.
entry_multiply   = ntru_ring_multiply
entry_bpgm       = ntru_bpgm
entry_mgf        = ntru_mgf
entry_encrypt    = ntru_ees$1ep1_encrypt
entry_decrypt    = ntru_ees$1ep1_decrypt
entry_encrypt_PF = $(entry_encrypt)_PF
entry_decrypt_PF = $(entry_decrypt)_PF
entry_total      = $(entry_encrypt) $(entry_decrypt)

define build
$3/%.o: % $(HEADERS) $(OUT)/settings
	mkdir -p $$(@D)
	$(AVR_CC) $(AVR_FLAGS) $$(OPTIMIZE) -DNTRU_SET=$1 -Ifirmware/include -Ifirmware -Ifirmware/$2 \
	    -c -o $$@ $$<

$3/libntru.a: $(patsubst %,$3/%.o,$(wildcard firmware/*.[cS] firmware/$2/*.[cS]))
	rm -f $$@
	$(AVR_AR) rcs $$@ $$^

$3/bench.elf: $3/bench/main.c.o $3/bench/calibrate.S.o $3/libntru.a
	$(AVR_CC) $(AVR_LINK) -o $$@ $$^

$3/size-%.elf: $3/libntru.a
	$(AVR_CC) $(AVR_LINK) -nostartfiles $$(addprefix -u ,$$(call entry_$$*,$1)) -o $$@ $$<

# These rely on the compiler to unroll their short inner loops.
$3/firmware/c/multiply.c.o $3/firmware/c/ring.c.o: OPTIMIZE := -O3
endef

$(foreach set,$(SETS),$(foreach variant,$(VARIANTS), \
    $(eval $(call build,$(set),$(variant),$(OUT)/ees$(set)ep1-$(variant)))))

# ---- The example

EXAMPLE_SET := $(or $(CHOSEN),743)
KEY_FILES   := $(KEYS)/server_key.c $(KEYS)/device_key.c

# It is built afresh each time, so it never holds the last device's key, and only you can read it.
example: $(OUT)/ees$(EXAMPLE_SET)ep1-asm/libntru.a
	rm -f $(OUT)/example.*
	for key in $(KEY_FILES); do [ -f $$key ] || \
	    { echo "No $$key: write it with 'ntru convert --to c', as README.md shows." >&2; exit 1; }; \
	done
	umask 077 && \
	$(AVR_CC) $(AVR_FLAGS) -Os -DF_CPU=$(F_CPU) -DNTRU_SET=$(EXAMPLE_SET) -Ifirmware/include \
	    -Wl,--gc-sections -o $(OUT)/example.elf $(wildcard example/*.c) $(KEY_FILES) $< && \
	$(AVR_OBJCOPY) -O ihex -j .text -j .data $(OUT)/example.elf $(OUT)/example.hex
	echo 'The example for the $(MCU): $(OUT)/example.hex'

# ---- The harness

$(OUT)/simulate: harness/simulate.c harness/chip.c
$(OUT)/report: harness/report.c harness/survey.c harness/chip.c
$(OUT)/serial: harness/serial.c
$(OUT)/simulate $(OUT)/report $(OUT)/serial: harness/machine.c $(wildcard harness/*.h bench/*.h) \
    $(OUT)/settings | simulator
	$(CC) $(HOST_FLAGS) -DMCU='"$(MCU)"' -o $@ $(filter %.c,$^) -lsimavr

$(OUT)/report.md: $(OUT)/report $(BUILDS:%=%/bench.elf) \
    $(foreach size,$(SIZES),$(BUILDS:%=%/size-$(size).elf)) $(SETS:%=$(VECTORS)/ees%ep1.rsp)
	$< $(OUT) $(VECTORS) > $@

# ---- Prerequisites

avr-toolchain:
	$(AVR_CC) -mmcu=atmega1281 -include avr/io.h -E -xc /dev/null > /dev/null 2>&1 || \
	    { echo 'No AVR toolchain: install gcc-avr and avr-libc.' >&2; exit 1; }

simulator:
	$(FIND_SIMAVR) || { echo 'No simulator: install gcc and libsimavr-dev.' >&2; exit 1; }

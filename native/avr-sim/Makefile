# make libraries   target/SET-VARIANT/libntru.a, for three sets and two variants
# make report      measures them on simavr, prints the tables and writes target/cycles.csv
# make             all that the tests need

SETS     := 443 587 743
VARIANTS := c asm
VECTORS  := ../../kat/vectors/eess1
BUILDS   := $(foreach set,$(SETS),$(VARIANTS:%=target/ees$(set)ep1-%))
SIZES    := multiply bpgm mgf encrypt decrypt total

AVR_CC     ?= avr-gcc
AVR_AR     ?= avr-ar
WARNINGS   := -Wall -Wextra -Werror
AVR_FLAGS  := -mmcu=atmega1281 -std=gnu11 $(WARNINGS) -ffunction-sections -fdata-sections
AVR_LINK   := -mmcu=atmega1281 -Wl,--gc-sections
OPTIMIZE   := -O2

SIMAVR_INCLUDE ?= /usr/include/simavr
HOST_FLAGS     := -std=gnu11 -O2 $(WARNINGS) -Ibench -isystem $(SIMAVR_INCLUDE)

HEADERS := $(wildcard firmware/*.h firmware/*/*.h firmware/*/*.inc bench/*.h) Makefile

.PHONY: all libraries report clean avr-toolchain simulator
.DELETE_ON_ERROR:
.SILENT:

all: target/simulate target/report.md

libraries: $(BUILDS:%=%/libntru.a)

report: target/report.md target/cycles.csv
	cat $<

clean:
	rm -rf target

target/report.md target/cycles.csv &: target/report $(BUILDS:%=%/bench.elf) \
    $(foreach size,$(SIZES),$(BUILDS:%=%/size-$(size).elf)) $(SETS:%=$(VECTORS)/ees%ep1.rsp)
	target/report target $(VECTORS) > target/report.md

# ---- The harness

target/simulate: harness/simulate.c
target/report: harness/report.c harness/survey.c
target/simulate target/report: harness/chip.c $(wildcard harness/*.h bench/*.h) | simulator
	mkdir -p target
	$(CC) $(HOST_FLAGS) -o $@ $(filter %.c,$^) -lsimavr

# ---- The firmware of set $1 and variant $2, in directory $3

# An operation's size is that of a program that holds its entry points and all that they call.
entry_multiply = ntru_ring_multiply
entry_bpgm     = ntru_bpgm
entry_mgf      = ntru_mgf
entry_encrypt  = ntru_ees$1ep1_encrypt
entry_decrypt  = ntru_ees$1ep1_decrypt
entry_total    = $(entry_encrypt) $(entry_decrypt)

define build
$3/%.o: % $(HEADERS) | avr-toolchain
	mkdir -p $$(@D)
	$(AVR_CC) $(AVR_FLAGS) $$(OPTIMIZE) -DNTRU_SET=$1 -Ifirmware/include -Ifirmware -Ifirmware/$2 \
	    -c -o $$@ $$<

$3/libntru.a: $(patsubst %,$3/%.o,$(wildcard firmware/*.c firmware/$2/*.[cS]))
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
    $(eval $(call build,$(set),$(variant),target/ees$(set)ep1-$(variant)))))

# ---- Prerequisites

avr-toolchain:
	echo '#include <avr/io.h>' | $(AVR_CC) -mmcu=atmega1281 -E - > /dev/null 2>&1 || \
	    { echo 'No AVR toolchain: install gcc-avr and avr-libc.' >&2; exit 1; }

simulator:
	echo '#include <sim_elf.h>' | $(CC) $(HOST_FLAGS) -E - > /dev/null 2>&1 || \
	    { echo 'No simulator: install gcc and libsimavr-dev.' >&2; exit 1; }

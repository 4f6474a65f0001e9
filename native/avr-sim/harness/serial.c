/*
 * Runs a whole program, such as the example, on a simulated board at 16 MHz, and stands at the
 * other end of its UART.
 *
 *   serial MCU PROGRAM.elf [EEPROM-AS-HEX]
 *
 * Whenever the program has sent a packet and fallen silent, or has halted, a line comes out:
 *
 *   sent=HEX portb=N headroom=N halted=0
 *
 * `headroom` is the SRAM above the static data that the stack has never reached. The answer is one
 * line: a packet in hexadecimal, which may be empty, or `reset`. ADC0 stands at a quarter of AVCC.
 */
#include <avr_adc.h>
#include <avr_eeprom.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <stdbool.h>
#include <string.h>

#include "hex.h"
#include "machine.h"

#define HERTZ 16000000
#define MILLIVOLTS 5000
#define SILENCE_CYCLES (HERTZ / 1000)
#define PATIENCE_CYCLES (10 * HERTZ)
#define PACKET_CAPACITY 4096

typedef struct {
  avr_t *avr;
  uint8_t sent[PACKET_CAPACITY], to_receive[PACKET_CAPACITY];
  size_t sent_length, to_receive_length, received;
  avr_cycle_count_t last_sent_at;
  bool is_receiver_full;
} line;

static avr_irq_t *uart(avr_t *avr, int signal) {
  return avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), signal);
}

static void on_uart(avr_irq_t *signal, uint32_t value, void *context) {
  line *l = context;
  if (signal->irq != UART_IRQ_OUTPUT) {
    l->is_receiver_full = signal->irq == UART_IRQ_OUT_XOFF && value;
  } else if (l->sent_length < PACKET_CAPACITY) {
    l->sent[l->sent_length++] = value;
    l->last_sent_at = l->avr->cycle;
  } else {
    errx(EXIT_FAILURE, "the program sent over %d bytes without a pause", PACKET_CAPACITY);
  }
}

static void connect(line *l) {
  uint32_t no_console_and_no_sleep = 0;
  avr_ioctl(l->avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_console_and_no_sleep);
  for (int signal = UART_IRQ_OUTPUT; signal <= UART_IRQ_OUT_XOFF; signal++) {
    avr_irq_register_notify(uart(l->avr, signal), on_uart, l);
  }
  l->avr->frequency = HERTZ;
  l->avr->vcc = l->avr->avcc = MILLIVOLTS;
  avr_raise_irq(avr_io_getirq(l->avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC0), MILLIVOLTS / 4);
}

static void program_eeprom(avr_t *avr, const char *hex) {
  uint8_t bytes[PACKET_CAPACITY];
  avr_eeprom_desc_t contents = {.ee = bytes, .size = read_hex(bytes, sizeof bytes, hex)};
  avr_ioctl(avr, AVR_IOCTL_EEPROM_SET, &contents);
}

/* Delivers the answer, and runs on to the end of the next packet. False if the program halts. */
static bool run_to_next_packet(line *l) {
  avr_cycle_count_t deadline = l->avr->cycle + PATIENCE_CYCLES;
  l->sent_length = l->received = 0;
  while (l->sent_length == 0 || l->avr->cycle < l->last_sent_at + SILENCE_CYCLES) {
    if (l->received < l->to_receive_length && !l->is_receiver_full) {
      avr_raise_irq(uart(l->avr, UART_IRQ_INPUT), l->to_receive[l->received++]);
    }
    int state = avr_run(l->avr);
    if (state == cpu_Done) {
      return false;
    }
    if (state == cpu_Crashed || l->avr->cycle > deadline) {
      errx(EXIT_FAILURE, "the program crashed or hung at address 0x%x", l->avr->pc);
    }
  }
  return true;
}

static void report(const line *l, uint16_t floor, bool halted) {
  avr_ioport_state_t port;
  avr_ioctl(l->avr, AVR_IOCTL_IOPORT_GETSTATE('B'), &port);
  printf("sent=");
  print_hex(l->sent, l->sent_length);
  printf(" portb=%u headroom=%u halted=%d\n", (unsigned)port.port,
         end_of_paint(l->avr, floor) - floor, halted);
  fflush(stdout);
}

/* False at the end of the input. */
static bool read_answer(line *l) {
  char text[2 * PACKET_CAPACITY + sizeof "\r\n"];
  if (!fgets(text, sizeof text, stdin)) {
    return false;
  }
  text[strcspn(text, "\r\n")] = '\0';
  if (strcmp(text, "reset") == 0) {
    avr_reset(l->avr);
    l->to_receive_length = 0;
  } else {
    l->to_receive_length = read_hex(l->to_receive, sizeof l->to_receive, text);
  }
  return true;
}

int main(int argc, char **argv) {
  if (argc != 3 && argc != 4) {
    errx(EXIT_FAILURE, "usage: serial MCU PROGRAM.elf [EEPROM-AS-HEX]");
  }
  elf_firmware_t program = read_program(argv[2]);
  line l = {.avr = load_program(argv[1], &program)};
  uint16_t floor = address_of(&program, "_end");
  paint(l.avr, floor, l.avr->ramend + 1);
  connect(&l);
  if (argc == 4) {
    program_eeprom(l.avr, argv[3]);
  }
  bool running;
  do {
    running = run_to_next_packet(&l);
    report(&l, floor, !running);
  } while (running && read_answer(&l));
  return EXIT_SUCCESS;
}

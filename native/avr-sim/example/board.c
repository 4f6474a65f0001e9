#include "board.h"

#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#define BAUD 38400
#include <util/setbaud.h>

#define TICKS_PER_SECOND 100
#define SILENT_TICKS 2
#define TIMER_PRESCALER 64

static volatile uint8_t ticks;

ISR(TIMER1_COMPA_vect) { ticks++; }

void board_start(void) {
  DDRB |= _BV(PB0);

  ADMUX = _BV(REFS0); /* ADC0, against AVCC */
  ADCSRA = _BV(ADEN) | _BV(ADPS2) | _BV(ADPS1) | _BV(ADPS0);

  UBRR0H = UBRRH_VALUE;
  UBRR0L = UBRRL_VALUE;
  UCSR0A = USE_2X << U2X0;
  UCSR0B = _BV(RXEN0) | _BV(TXEN0);

  TCCR1B = _BV(WGM12) | _BV(CS11) | _BV(CS10);
  OCR1A = F_CPU / TIMER_PRESCALER / TICKS_PER_SECOND - 1;
  TIMSK1 = _BV(OCIE1A);
  sei();
}

void board_halt(void) {
  board_set_relay(false);
  cli();
  sleep_enable();
  for (;;) {
    sleep_cpu();
  }
}

uint16_t board_read_sensor(void) {
  ADCSRA |= _BV(ADSC);
  loop_until_bit_is_clear(ADCSRA, ADSC);
  return ADC;
}

void board_set_relay(bool closed) {
  if (closed) {
    PORTB |= _BV(PB0);
  } else {
    PORTB &= ~_BV(PB0);
  }
}

void board_send(const uint8_t *packet, size_t length) {
  while (length--) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = *packet++;
  }
}

static bool byte_arrives_within(uint8_t patience) {
  for (uint8_t start = ticks; (uint8_t)(ticks - start) <= patience;) {
    if (bit_is_set(UCSR0A, RXC0)) {
      return true;
    }
  }
  return false;
}

size_t board_receive(uint8_t *packet, size_t capacity) {
  while (bit_is_set(UCSR0A, RXC0)) {
    (void)UDR0; /* What came while nobody listened is no part of this packet. */
  }
  size_t length = 0;
  while (byte_arrives_within(length ? SILENT_TICKS : TICKS_PER_SECOND)) {
    if (length == capacity) {
      return 0;
    }
    packet[length++] = UDR0;
  }
  return length;
}

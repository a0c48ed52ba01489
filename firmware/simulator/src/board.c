/* The part of the simulated Mega that needs simavr's own structures. lib.rs is its only caller. */

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <stdlib.h>
#include <string.h>

enum { PINA = 0x20, EECR = 0x3f, EEDR = 0x40, EEAR = 0x41 };
enum { EEPROM_READ = 1, EEPROM_WRITE = 2, EEPROM_ALLOW = 4, EEPROM_WRITE_MICROSECONDS = 3400 };
enum { WATCHDOG_RESET_OPCODE = 0x95a8, LOG_LENGTH = 4096 };

/* What lib.rs reads and writes, as its `Shared`. */
typedef struct {
  uint8_t *ram, *flash;
  uint64_t cycle, longest_loop;
  uint32_t baud, overruns, has_crashed, sent_count, write_count;
  uint32_t writes[LOG_LENGTH]; /* address << 8 | byte */
  uint8_t sent[LOG_LENGTH], eeprom[4096], grounded;
} Shared;

typedef struct {
  Shared shared;
  avr_t *avr;
  avr_uart_t *uart;
  uint64_t write_allowed_at, looped_at;
} Board;

static void never_wait(avr_t *avr, avr_cycle_count_t cycles) { (void)avr, (void)cycles; }

static avr_cycle_count_t wake(avr_t *avr, avr_cycle_count_t when, void *board) {
  (void)avr, (void)when, (void)board;
  return 0;
}

static avr_cycle_count_t end_write(avr_t *avr, avr_cycle_count_t when, void *board) {
  (void)when, (void)board;
  avr->data[EECR] = 0;
  return 0;
}

/* simavr's own EEPROM is written in no time, which would hide how long a save takes. */
static void control_eeprom(avr_t *avr, avr_io_addr_t at, uint8_t value, void *context) {
  Board *board = context;
  uint32_t address = (avr->data[EEAR] | avr->data[EEAR + 1] << 8) % sizeof board->shared.eeprom;
  if (avr->data[at] & EEPROM_WRITE) {
    board->shared.has_crashed = 1;
  } else if (value & EEPROM_WRITE) {
    if (avr->cycle - board->write_allowed_at > 4) return;
    board->shared.eeprom[address] = avr->data[EEDR];
    board->shared.writes[board->shared.write_count++ % LOG_LENGTH] = address << 8 | avr->data[EEDR];
    avr->data[at] = EEPROM_WRITE;
    avr_cycle_timer_register_usec(avr, EEPROM_WRITE_MICROSECONDS, end_write, board);
  } else if (value & EEPROM_ALLOW) {
    board->write_allowed_at = avr->cycle;
  } else if (value & EEPROM_READ) {
    avr->data[EEDR] = board->shared.eeprom[address];
  }
}

static uint8_t read_jumpers(avr_t *avr, avr_io_addr_t at, void *context) {
  const Board *board = avr->custom.data;
  uint8_t pulled_up = avr->data[at + 2];
  (void)context;
  return avr->data[at] = pulled_up & ~board->shared.grounded;
}

static void note_sent(avr_irq_t *irq, uint32_t byte, void *context) {
  Shared *shared = context;
  (void)irq;
  shared->sent[shared->sent_count++ % LOG_LENGTH] = byte;
}

/* A Mega with erased flash that starts at `start`, with a cable on USART `port`. */
Board *board_new(uint32_t start, uint8_t port) {
  Board *board = calloc(1, sizeof *board);
  if (!board) abort();
  avr_t *avr = board->avr = avr_make_mcu_by_name("atmega2560");
  avr_init(avr);
  avr->frequency = 16000000;
  avr->vcc = avr->avcc = avr->aref = 5000;
  avr->pc = avr->reset_pc = start;
  avr->codeend = avr->flashend;
  avr->sleep = never_wait;
  avr->io[AVR_DATA_TO_IO(EECR)].w.c = control_eeprom;
  avr->io[AVR_DATA_TO_IO(EECR)].w.param = board;
  avr->io[AVR_DATA_TO_IO(PINA)].r.c = read_jumpers;
  avr->custom.data = board;
  for (avr_io_t *io = avr->io_port; io; io = io->next) {
    if (strcmp(io->kind, "uart") != 0) continue;
    avr_uart_t *uart = (avr_uart_t *)io;
    uart->flags = 0;
    if (uart->name == '0' + port) board->uart = uart;
  }
  avr_irq_register_notify(board->uart->io.irq + UART_IRQ_OUTPUT, note_sent, board);
  board->shared.ram = avr->data;
  board->shared.flash = avr->flash;
  return board;
}

void board_free(Board *board) {
  avr_terminate(board->avr);
  free(board->avr);
  free(board);
}

void board_run(Board *board, uint32_t cycles) {
  avr_t *avr = board->avr;
  avr_uart_t *uart = board->uart;
  Shared *shared = &board->shared;
  uint64_t end = avr->cycle + cycles;
  avr_cycle_timer_register(avr, cycles, wake, board);
  while (avr->cycle < end && !shared->has_crashed) {
    uint16_t opcode;
    memcpy(&opcode, avr->flash + avr->pc, sizeof opcode);
    if (opcode == WATCHDOG_RESET_OPCODE && avr->state == cpu_Running) {
      uint64_t loop = avr->cycle - board->looped_at;
      if (loop > shared->longest_loop) shared->longest_loop = loop;
      board->looped_at = avr->cycle;
    }
    int state = avr_run(avr);
    shared->has_crashed |= state == cpu_Done || state == cpu_Crashed;
  }
  uint32_t divisor = 1 + (avr_regbit_get(avr, uart->ubrrl) | avr_regbit_get(avr, uart->ubrrh) << 8);
  uint32_t cycles_per_bit = divisor * (avr_regbit_get(avr, uart->u2x) ? 8 : 16);
  /* simavr counts a parity bit that is not there. */
  uart->cycles_per_byte = 10 * cycles_per_bit;
  shared->baud = avr->frequency / cycles_per_bit;
  shared->cycle = avr->cycle;
}

/* The real chip holds two bytes while a third arrives; simavr holds 64. */
void board_receive(Board *board, uint8_t byte) {
  const uart_fifo_t *held = &board->uart->input;
  board->shared.overruns += ((held->write - held->read) & (uart_fifo_fifo_size - 1)) > 2;
  avr_raise_irq(board->uart->io.irq + UART_IRQ_INPUT, byte);
}

/* As the BOOTRST fuse does. */
void board_reset_to(Board *board, uint32_t address) { board->avr->reset_pc = address; }

void board_jump(Board *board, uint32_t address) {
  board->avr->pc = address;
  board->avr->state = cpu_Running;
}

/* Calls a C function of one pointer, with interrupts off, and returns its 16-bit result. */
uint16_t board_call(Board *board, uint32_t function, uint16_t argument) {
  avr_t *avr = board->avr;
  uint16_t stack = avr->ramend - 3;
  memset(avr->data + stack + 1, 0, 3);
  memcpy(avr->data + R_SPL, &stack, sizeof stack);
  memcpy(avr->data + 24, &argument, sizeof argument);
  avr->data[1] = avr->sreg[S_I] = 0;
  board_jump(board, function);
  for (uint64_t end = avr->cycle + avr->frequency; avr->pc != 0 && avr->cycle < end;) avr_run(avr);
  return avr->data[24] | avr->data[25] << 8;
}

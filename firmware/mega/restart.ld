/* Puts chip.rs's jump at byte 0x20000. What comes before it must end there, or the link fails, so
   some code goes after it: functions that are only called by name, as a pointer cannot reach them. */
SECTIONS {
  .far 0x20000 : {
    KEEP(*(.restart))
    *(.text._ZN12arcade_rules* .text._ZN14arcade_dealers*)
  } > text
} INSERT AFTER .text;

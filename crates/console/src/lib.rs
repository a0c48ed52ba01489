//! Card Arcade as a microcontroller runs it: bytes in, bytes out.

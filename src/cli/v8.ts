// Settings of V8 that suit the command line. The library leaves them to the program that it is part of.
import { setFlagsFromString } from 'node:v8';

/**
 * Does work that is mostly compiling. It is over in a second or two, too soon for V8 to earn back what it spends on
 * inlining the compiler's many small functions and peeling their loops, so it is a fifth quicker without. Trials do gain.
 */
export function compiling<T>(work: () => T): T {
  setFlagsFromString('--no-turbo-inlining --no-turbo-loop-peeling');
  try {
    return work();
  } finally {
    setFlagsFromString('--turbo-inlining --turbo-loop-peeling');
  }
}

/** Left alone, V8 lets the garbage of many compilations grow to four times what is in use before it collects any. */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=60');
}

import { setFlagsFromString } from 'node:v8';

/**
 * Grading has no hot spot, so V8 optimises hundreds of functions, on threads that compete with the
 * work itself. Inlining makes that slower than a class of 300, and no larger class gains by it.
 */
export async function withoutInlining<T>(work: () => Promise<T>): Promise<T> {
  setFlagsFromString('--no-turbo-inlining --no-turbo-inline-array-builtins');
  try {
    return await work();
  } finally {
    // Saved bytecode is only used under the flags with which it was saved.
    setFlagsFromString('--turbo-inlining --turbo-inline-array-builtins');
  }
}

/**
 * Returns a function that lends at least so many bytes until its next call. They hold whatever they last did. Fresh
 * memory for each picture would cost page faults and full garbage collections. Only what has been written to is resident,
 * so it is cheap to ask for the most that could be needed.
 */
export function scratchMemory(): (bytes: number) => ArrayBuffer {
  let memory = new ArrayBuffer(0);
  return (bytes) => {
    if (bytes > memory.byteLength) memory = new ArrayBuffer(bytes);
    return memory;
  };
}

/**
 * Returns a function that lends at least so many bytes until its next call. They hold whatever they last did. Fresh
 * memory for each picture would cost page faults and full garbage collections.
 */
export function scratchMemory(): (bytes: number) => ArrayBuffer {
  let memory = new ArrayBuffer(0);
  return (bytes) => {
    if (bytes > memory.byteLength) memory = new ArrayBuffer(bytes);
    return memory;
  };
}

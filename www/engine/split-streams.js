// Split-stream compression of a wasm. Its operands are sorted into streams of their own, which makes
// the compressed wasm about 8% smaller: one sequence of opcodes recurs with many different operands.
//
// The whole file is read as if it were instructions, and rare instructions are not told apart. A
// byte that is misread only lands in a worse stream, because joining misreads it in the same way.

const OPCODES = 0;
const LOCAL_INDICES = 1;
const CONSTANTS = 2;
const MEMORY_OFFSETS = 3;
const STREAM_COUNT = 4;
/** Split bytes start with the offset of each stream, as a 32-bit integer. */
const HEADER_BYTES = 4 * STREAM_COUNT;

// These opcodes are from the binary format of WebAssembly.
const LOCAL_GET = 0x20;
const LOCAL_TEE = 0x22;
const FIRST_LOAD = 0x28;
const LAST_STORE = 0x3e;
const I32_CONST = 0x41;
const I64_CONST = 0x42;
const F32_CONST = 0x43;
const F64_CONST = 0x44;
const SIMD_PREFIX = 0xfd;
const V128_STORE = 11;
const V128_CONST = 12;
const I8X16_SHUFFLE = 13;
const FIRST_LANE_LOAD = 84;
const LAST_LANE_LOAD = 93;

/**
 * Moves one byte between the wasm and a stream, and returns it. Past the end it returns 0.
 * @typedef {(stream: number) => number} CopyByte
 */

/**
 * Copies an integer in LEB128, and returns its first byte.
 * @param {CopyByte} copyByte
 * @param {number} stream
 */
function copyInteger(copyByte, stream) {
  const first = copyByte(stream);
  let byte = first;
  while (byte >= 0x80) byte = copyByte(stream);
  return first;
}

/**
 * @param {CopyByte} copyByte
 * @param {number} count
 */
function copyWithOpcode(copyByte, count) {
  for (let index = 0; index < count; index++) copyByte(OPCODES);
}

/** @param {CopyByte} copyByte */
function copyMemoryOperands(copyByte) {
  // The alignment follows from the opcode, so it stays beside that.
  copyWithOpcode(copyByte, 1);
  copyInteger(copyByte, MEMORY_OFFSETS);
}

/** @param {CopyByte} copyByte */
function copySimdInstruction(copyByte) {
  const opcode = copyInteger(copyByte, OPCODES);
  const accessesLane = opcode >= FIRST_LANE_LOAD && opcode <= LAST_LANE_LOAD;
  if (opcode <= V128_STORE || accessesLane) copyMemoryOperands(copyByte);
  else if (opcode === V128_CONST || opcode === I8X16_SHUFFLE) copyWithOpcode(copyByte, 16);
}

/** @param {CopyByte} copyByte */
function copyInstruction(copyByte) {
  const opcode = copyByte(OPCODES);
  if (opcode >= LOCAL_GET && opcode <= LOCAL_TEE) copyInteger(copyByte, LOCAL_INDICES);
  else if (opcode >= FIRST_LOAD && opcode <= LAST_STORE) copyMemoryOperands(copyByte);
  else if (opcode === I32_CONST || opcode === I64_CONST) copyInteger(copyByte, CONSTANTS);
  else if (opcode === F32_CONST) copyWithOpcode(copyByte, 4);
  else if (opcode === F64_CONST) copyWithOpcode(copyByte, 8);
  else if (opcode === SIMD_PREFIX) copySimdInstruction(copyByte);
}

/**
 * The build does this before it compresses a wasm.
 * @param {Uint8Array} wasm
 */
export function splitStreams(wasm) {
  /** @type {number[][]} */
  const streams = Array.from({ length: STREAM_COUNT }, () => []);
  let position = 0;
  /** @type {CopyByte} */
  const copyByte = (stream) => {
    if (position === wasm.length) return 0;
    streams[stream].push(wasm[position]);
    return wasm[position++];
  };
  while (position < wasm.length) copyInstruction(copyByte);

  const split = new Uint8Array(HEADER_BYTES + wasm.length);
  const offsets = new Uint32Array(split.buffer, 0, STREAM_COUNT);
  let offset = HEADER_BYTES;
  for (const [index, stream] of streams.entries()) {
    offsets[index] = offset;
    split.set(stream, offset);
    offset += stream.length;
  }
  return split;
}

/**
 * Returns the wasm that `splitStreams()` was given.
 * @param {Uint8Array} split
 */
export function joinStreams(split) {
  const offsets = new Uint32Array(split.slice(0, HEADER_BYTES).buffer);
  const wasm = new Uint8Array(split.length - HEADER_BYTES);
  let position = 0;
  /** @type {CopyByte} */
  const copyByte = (stream) => {
    if (position === wasm.length) return 0;
    wasm[position] = split[offsets[stream]++];
    return wasm[position++];
  };
  while (position < wasm.length) copyInstruction(copyByte);
  return wasm;
}

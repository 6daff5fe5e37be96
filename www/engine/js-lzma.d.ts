// The part of js-lzma that is used here. The package has no types.
declare module 'js-lzma' {
  const lzma: {
    decompressFile(input: { readByte(): number }, output: { writeByte(byte: number): void }): void;
  };
  export default lzma;
}

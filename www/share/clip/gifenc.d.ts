// The part of gifenc that is used here. The package has no types.
declare module 'gifenc' {
  export function quantize(rgba: Uint8Array | Uint8ClampedArray, maxColors: number): number[][];
  export function nearestColorIndexWithDistance(
    palette: number[][],
    color: number[],
  ): [index: number, squaredDistance: number];
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

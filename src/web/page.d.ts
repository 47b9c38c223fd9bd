// What the page's scripts use that Debian's TypeScript does not know yet.
declare class CompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "gzip");
}
declare class DecompressionStream extends CompressionStream {}

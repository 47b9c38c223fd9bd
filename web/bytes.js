// Reading streams and answers, within a limit.

/**
 * @param {ReadableStream<Uint8Array> | null} stream
 * @param {number} mostBytes
 * @param {(bytes: number) => void} [report] is told how many have come
 */
export async function readAll(stream, mostBytes, report) {
  let size = 0;
  const counter = new TransformStream({
    transform(piece, output) {
      size += piece.length;
      if (size > mostBytes) throw new Error(`It is over the limit of ${mostBytes} bytes`);
      report?.(size);
      output.enqueue(piece);
    },
  });
  const pieces = [];
  const reader = stream?.pipeThrough(counter).getReader();
  for (let next; reader && !(next = await reader.read()).done; ) pieces.push(next.value);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/** @param {Uint8Array} bytes */
export const packed = (bytes) => readAll(new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip")), Infinity);

/**
 * @param {Uint8Array} bytes
 * @param {number} mostBytes
 */
export const unpacked = (bytes, mostBytes) =>
  readAll(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")), mostBytes);

/**
 * A file of the page's own site.
 * @param {string} address
 * @param {{mostBytes?: number, report?: (bytes: number) => void, cache?: RequestCache}} options
 */
export async function fetchOwn(address, { mostBytes = Infinity, report, cache } = {}) {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) throw new Error(`${url} is on another site.`);
  const answer = await fetch(url, { mode: "same-origin", cache }).catch(() => {
    throw new Error(`${url.pathname} is out of reach.`);
  });
  if (!answer.ok) throw new Error(`The site answered ${answer.status} for ${url.pathname}.`);
  return readAll(answer.body, mostBytes, report);
}

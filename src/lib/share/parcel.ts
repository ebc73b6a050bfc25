import { fnv1a } from '../store/checksum';
import { damaged, oversized } from './errors';
import { FRAME_VERSION, lengthen, phrasesOf, shorten } from './shorthand';

export type Bytes = Uint8Array<ArrayBuffer>;

/** Deflated JSON, and the checksum that both names it and proves it whole. */
export interface Parcel {
  /** The frame version, which says what shorthand the body is in. */
  version: number;
  checksum: number;
  body: Bytes;
}

const MOST_INFLATED_BYTES = 2_000_000;
const INFLATED_LIMIT = 'a code holds 2 MB at most once unpacked';

/** The checksum covers the shorthand too, so that another list of phrases gives a refusal and not a wrong word. */
export function seal(body: Bytes, version = FRAME_VERSION): Parcel {
  const covered = new Uint8Array([...new TextEncoder().encode(phrasesOf(version).join('')), ...body]);
  return { version, checksum: fnv1a(covered.length, (index) => covered[index] ?? 0), body };
}

export async function pack(value: unknown): Promise<Parcel> {
  const json = JSON.stringify(value);
  if (new Blob([json]).size > MOST_INFLATED_BYTES) throw oversized(INFLATED_LIMIT);
  const deflated = new Blob([shorten(json)]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  return seal(new Uint8Array(await new Response(deflated).arrayBuffer()));
}

export async function unpack(parcel: Parcel): Promise<unknown> {
  if (seal(parcel.body, parcel.version).checksum !== parcel.checksum) throw damaged();
  const short = await inflate(parcel.body).catch(() => {
    throw damaged();
  });
  const json = short && lengthen(await short.text(), MOST_INFLATED_BYTES, parcel.version);
  if (json === undefined) throw oversized(INFLATED_LIMIT);
  try {
    return JSON.parse(json);
  } catch {
    throw damaged();
  }
}

/** Gives up at the limit, so that a small code cannot fill the phone's memory. */
async function inflate(body: Bytes): Promise<Blob | undefined> {
  const reader = inSips(body).pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_INFLATED_BYTES) {
      await reader.cancel();
      return undefined;
    }
    chunks.push(read.value);
  }
  return new Blob(chunks);
}

/** A browser inflates each chunk whole, to as much as a thousand times its size. */
function inSips(body: Bytes): ReadableStream<Bytes> {
  const sip = 1024;
  let start = 0;
  return new ReadableStream({
    pull(stream): void {
      if (start < body.length) stream.enqueue(body.subarray(start, start + sip));
      else stream.close();
      start += sip;
    }
  });
}

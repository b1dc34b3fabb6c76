// A guest's side of `engine/online/relay/frames.py`.

export const [HELLO, DATA, ACK, BYE] = [0, 1, 2, 3];
const [SMALL, LARGE, HEADER, NONCE] = [64, 3072, 29, 24];
export const MOST_DATA = LARGE - HEADER;

export class Seal {
  #shared;

  constructor(hostKey) {
    const { publicKey, secretKey } = nacl.box.keyPair();
    this.publicKey = publicKey;
    this.#shared = nacl.box.before(hostKey, secretKey);
  }

  sealed({ kind, session = [], number = 0, heard = 0, data = [], hasMore = false }) {
    const plain = new Uint8Array(data.length ? LARGE : SMALL);
    const fields = new DataView(plain.buffer);
    plain.set([0, kind, ...session]);
    fields.setUint32(18, number);
    fields.setUint32(22, heard);
    fields.setUint16(26, data.length);
    plain.set([hasMore ? 1 : 0, ...data], 28);
    const nonce = nacl.randomBytes(NONCE);
    return Uint8Array.of(...this.publicKey, ...nonce, ...nacl.box.after(plain, nonce, this.#shared));
  }

  opened(sealed) {
    if (sealed.length < NONCE + SMALL) return null;
    const bytes = Uint8Array.from(sealed);
    const plain = nacl.box.open.after(bytes.slice(NONCE), bytes.slice(0, NONCE), this.#shared)?.slice();
    if (!plain?.[0]) return null; // Not the host's.
    const fields = new DataView(plain.buffer);
    return {
      kind: plain[1],
      session: plain.slice(2, 18),
      number: fields.getUint32(18),
      heard: fields.getUint32(22),
      hasMore: Boolean(plain[28]),
      data: plain.slice(HEADER, HEADER + fields.getUint16(26)),
    };
  }
}

// Reads and writes the code that `engine/online/relay/invitation.py` describes.

const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const [KEY, ROOM, CHECK] = [32, 6, 2];

const checkOf = (data) => nacl.hash(data).slice(0, CHECK);
export const hex = (bytes) => [...bytes].map((each) => each.toString(16).padStart(2, "0")).join("");

function regrouped(numbers, from, to, keepsRest) {
  const bits = numbers.map((each) => each.toString(2).padStart(from, "0")).join("");
  const groups = bits.match(new RegExp(`.{${keepsRest ? 1 : to},${to}}`, "g")) ?? [];
  return groups.map((each) => parseInt(each.padEnd(to, "0"), 2));
}

/**
 * Gives `{ fault }`, with a label, for anything but a whole invitation.
 * @returns {{ fault?: string, key?: Uint8Array, room?: string, brokers?: string[] }}
 */
export function readInvitation(typed) {
  const text = typed.toUpperCase();
  for (const each of [text, text.replace(/[\s-]/g, "")]) {
    const [, version, symbols] = each.match(/ANY(\d)([0-9A-Z]{40,})/) ?? [];
    if (version && version !== "1") return { fault: "newer_invitation" };
    const tidy = (symbols ?? "").replace(/O/g, "0").replace(/[IL]/g, "1");
    const digits = [...tidy].map((symbol) => Math.max(0, ALPHABET.indexOf(symbol)));
    const whole = Uint8Array.from(regrouped(digits, 5, 8, false));
    const data = whole.slice(0, -CHECK);
    if (data.length >= KEY + ROOM && hex(checkOf(data)) === hex(whole.slice(-CHECK))) {
      const rest = new TextDecoder().decode(data.slice(KEY));
      const brokers = rest.slice(ROOM).split(" ").filter(Boolean).slice(0, 4);
      return { key: data.slice(0, KEY), room: rest.slice(0, ROOM).trim(), brokers };
    }
  }
  return { fault: "bad_invitation" };
}

/** As `split` in `engine/online/relay/brokers.py`. A browser's own reader would stop at a # or a /. */
export function splitUrl(url) {
  const [, scheme = "", name = "", password = "", place] = url.match(/^([^:@]*:\/\/)?(?:([^:]*)(?::(.*))?@)?(.*)$/s);
  return { address: scheme + place, username: unescaped(name), password: unescaped(password) };
}

function unescaped(text) {
  try {
    return text.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent);
  } catch {
    return text;
  }
}

/** @param {ReturnType<typeof readInvitation>} invitation */
export function writeInvitation({ key, room, brokers }) {
  const rest = new TextEncoder().encode(room.padEnd(ROOM) + brokers.join(" "));
  const data = Uint8Array.of(...key, ...rest);
  const digits = regrouped([...data, ...checkOf(data)], 8, 5, true);
  return `ANY1${digits.map((each) => ALPHABET[each]).join("")}`;
}

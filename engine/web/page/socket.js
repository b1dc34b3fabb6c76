// The way to the room: a WebSocket to the server that gave this page.
// The published page, and the app's own, each have a `socket.js` from `engine/online/relay` in its place.

import { randomText } from "./memory.js";

const CODE_LENGTH = 6;

/** Whether the page has to watch the line itself. */
export const NEEDS_PINGS = true;

/** Each is new, since Safari can hang on a WebSocket to a local address that it has tried before. */
export function addressOf(route, code) {
  const url = new URL(route, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.search = String(new URLSearchParams({ ...(code && { code }), try: randomText() }));
  return url;
}

export const socketTo = (code, _isPatient) => new WebSocket(addressOf("ws", code));

/** The server reads what is typed, but only the page can tell that it has a seat in that room. */
export function codesIn(symbols, _typed) {
  return [...symbols].map((_, at) => symbols.slice(at, at + CODE_LENGTH));
}

export const namesARoom = (code) => Boolean(code);

/** What stands in a link to the room that `code` led to. */
export const codeOfRoom = (_code, room) => room;

// The connection to one broker. It keeps trying, whatever went wrong.

import { splitUrl } from "./invitation.js";
import mqtt from "./libraries/mqtt.js";

export const NUDGE = "?";
const LONGEST_RECONNECT_MS = 8000;
/** MQTT's reasons for a wrong login, and for one that is not allowed. */
const LOGIN_REFUSALS = [134, 135];
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * The broker itself `nudges` that topic when it loses this client.
 * `listener` has `changed(isUp)`, `refused()` and `heard(bytes)`. It throws if a page cannot use the URL.
 */
export function connectTo(url, { topics, nudges }, listener) {
  const { address, username, password } = splitUrl(url);
  const { protocol, host, hostname, pathname } = new URL(address);
  const mayBePlain = location.protocol === "http:" || LOOPBACK.test(hostname);
  if (protocol !== "wss:" && !(protocol === "ws:" && mayBePlain)) throw new Error("this page needs wss://");
  const client = mqtt.connect(`${protocol}//${host}${pathname === "/" ? "/mqtt" : pathname}`, {
    protocolVersion: 5,
    keepalive: 6,
    timerVariant: "native",
    resubscribe: false,
    queueQoSZero: false,
    reconnectOnConnackError: true,
    properties: { maximumPacketSize: 3584 },
    ...(nudges && { will: { topic: nudges, payload: NUDGE } }),
    ...(username && { username, password }),
  });
  client.on("connect", () => {
    client.options.reconnectPeriod = 1000;
    client.subscribe(topics, (error, _, answer) => {
      if (!error) listener.changed(true);
      else if (answer) listener.refused();
    });
  });
  client.on("close", () => {
    client.options.reconnectPeriod = Math.min(LONGEST_RECONNECT_MS, 2 * client.options.reconnectPeriod);
    listener.changed(false);
  });
  client.on("error", ({ code }) => LOGIN_REFUSALS.includes(code) && listener.refused());
  client.on("message", (_, payload, { retain }) => retain || listener.heard(payload));
  return client;
}

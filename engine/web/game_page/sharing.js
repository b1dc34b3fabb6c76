// Passing words and files out of the page.

import { make, say } from "./dom.js";
import { toast } from "./notices.js";

/** To another app if the phone offers that, or else to the clipboard. */
export async function share({ words, link }) {
  const text = link ? `${words}\n${new URL(`#${link}`, location.href)}` : words;
  try {
    if (navigator.share) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    toast(say("text_copied"));
  } catch (error) {
    if (error.name !== "AbortError") prompt(say("copy_this"), text);
  }
}

export const fromBase64 = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));

export function download({ name, media_type: type, base64 }) {
  const href = URL.createObjectURL(new Blob([fromBase64(base64)], { type }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

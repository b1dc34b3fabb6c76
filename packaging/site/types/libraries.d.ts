// What the build adds from packages, and what browsers have that TypeScript does not know of.

declare module "*/libraries/mqtt.js";
declare module "*/libraries/fflate.js";
declare module "*/libraries/preact.js";
declare module "*/engine/pyodide.js";
declare const nacl: any;
/** The build puts it before the service worker. */
declare const FILES: Record<string, string>;
declare module "*/plain_socket.js";
declare module "*/tweetnacl.js";

/** An element of `index.html`, with what the scripts use of its fields, lists and dialogs. */
interface Control extends HTMLElement {
  value: string;
  length: number;
  maxLength: number;
  disabled: boolean;
  open: boolean;
  close(): void;
  showModal(): void;
}

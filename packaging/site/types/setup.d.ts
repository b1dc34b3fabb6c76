// What the server or the build writes as `setup.js`. `engine/web/site.py` has the rest of its fields.

declare const setup: {
  labels: Record<string, string>;
  cards: Record<string, string>;
  language: string;
  /** Only on the published page. */
  brokers?: string[];
  game?: { version: string; sounds: string[]; homes: Record<string, any> };
  [field: string]: any;
};
export default setup;

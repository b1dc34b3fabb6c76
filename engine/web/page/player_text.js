// What people type and paste, read as `engine/helpers/player_text.py` reads it.

/** Unicode keeps each script's digits in a run of ten, from zero up. */
function westernDigit(digit) {
  let before = digit.codePointAt(0) - 1;
  while (/\p{Nd}/u.test(String.fromCodePoint(before))) before--;
  return (digit.codePointAt(0) - before - 1) % 10;
}

export const westernDigits = (text) => text.replace(/\p{Nd}/gu, westernDigit);

/** With Western digits and dashes, and without a chat's escapes and unseen marks. */
export const plain = (text) =>
  westernDigits(text.normalize("NFKC"))
    .replace(/[\p{Cf}\\]/gu, "")
    .replace(/[\p{Pd}\u0640\u2212]/gu, "-");

/** The faces in "3, 5" or "00", or `null` if the text holds anything but whole numbers. */
export function readFaces(text: string): number[] | null {
  const words = text.split(/[\s,;+]+/).filter(Boolean);
  return words.every((word) => /^\d+$/.test(word)) ? words.map(Number) : null;
}

export const NOT_FACES = "Type whole numbers, with spaces between them.";

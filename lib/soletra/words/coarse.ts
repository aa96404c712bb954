// Model-labelled. The bank leaves these out as too short or no words, or allows them as sensitive.

const OBSCENITIES = 'cu cus cuzinho cuzinhos fodase fodasse fodace fudase putaquepariu filhodaputa';
const ABBREVIATIONS = 'fdp fdps pqp vsf vsfd vtnc vtmnc tnc tmnc krl crlh pnc';
const INSULTS = ['arrombado', 'arrombada', 'retardado', 'retardada', 'mongoloide'];

/** Refused in what a player writes freely, with any accents. */
export const COARSE_WORDS = new Set([
  ...`${OBSCENITIES} ${ABBREVIATIONS}`.split(' '),
  ...INSULTS.flatMap((word) => [word, `${word}s`]),
]);

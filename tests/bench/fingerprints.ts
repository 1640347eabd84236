function mix(hash: number, code: number, multiplier: number) {
  const product = Math.imul(hash ^ code, multiplier);
  return product ^ (product >>> 15);
}

/** Says whether a key is new. A `Set` stops at 16 million keys, so this keeps a 63-bit fingerprint of each instead. */
export function fingerprintSet(slots: number) {
  const table = new Int32Array(2 * slots);
  let used = 0;
  return (key: string) => {
    let [place, high, low] = [1, 7, 99];
    for (let index = 0; index < key.length; index++) {
      const code = key.charCodeAt(index) + 1;
      place = mix(place, code, 0x9e3779b1);
      high = mix(high, code, 0x85ebca6b);
      low = mix(low, code, 0xc2b2ae35);
    }
    high |= 1;
    let slot = (place >>> 0) % slots;
    for (; table[2 * slot] !== 0; slot = (slot + 1) % slots) {
      if (table[2 * slot] === high && table[2 * slot + 1] === low) return false;
    }
    if (++used > 0.9 * slots) throw new Error('The table of positions is full.');
    table[2 * slot] = high;
    table[2 * slot + 1] = low;
    return true;
  };
}

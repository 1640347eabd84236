import { vi } from 'vitest';

/** Its entries are its own properties, as a browser's are. */
class MemoryStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

export function emptyStorage() {
  vi.stubGlobal('localStorage', new MemoryStorage());
}

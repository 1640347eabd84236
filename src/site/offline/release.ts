/** Many files in one download. Its address holds its hash, so no cache on the way can pass off an old one. */
export interface Pack {
  revision: string;
  integrity: string;
  paths: string[];
}

/** A pack, or else one file of `_astro/`. Addresses are relative to the site's folder. */
export interface Download {
  url: string;
  /** Bytes over the wire. */
  size: number;
  pack?: Pack;
}

/** Written at the head of the worker by scripts/publish/offline-copy.mjs. */
export interface Release {
  downloads: Download[];
  /** In the worker itself, so that it can be shown when nothing at all is stored. */
  notStoredPage: string;
}

/** From a page: store these addresses at once, then whatever is missing. */
export interface StoreRequest {
  first: string[];
}

/** The worker's answers to it. */
export interface Progress {
  state: 'storing' | 'ready' | 'paused' | 'full';
  percent: number;
}

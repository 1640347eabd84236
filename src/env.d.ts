declare module 'virtual:rules' {
  /** Every rule by id, made from the chapters at build time. `path` lacks the base. */
  export const rules: Record<string, { number: string; title: string; path: string }>;
}

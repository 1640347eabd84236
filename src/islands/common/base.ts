/** Puts a site address such as `/exoship/faq/` under the folder that the site was built for. */
export function withBase(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}

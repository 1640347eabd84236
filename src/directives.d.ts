import 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    'client:tap'?: boolean;
  }
}

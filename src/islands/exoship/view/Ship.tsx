import type { JSX } from 'preact';

/** La Oruga, "the caterpillar". In cruise mode she wears yellow stripes; otherwise her inner ring is out. */
export function Ship({ cruising }: { cruising: boolean }): JSX.Element {
  return (
    <svg viewBox="0 0 56 22" aria-hidden="true" fill="none" stroke-linecap="round">
      <path d="M0 11l11-3v6z" fill="#ffab52" />
      <path d="M14 11h.1" stroke="#9fb0c6" stroke-width="9" />
      <path d="M22 11h.1M31 11h.1M40 11h.1" stroke="#d5dfeb" stroke-width="11" />
      <path d="M44 6q10 0 12 5-2 5-12 5z" fill="#fff" />
      <path d="M49 10h3" stroke="#1b6f8c" stroke-width="2" />
      {cruising ? (
        <path d="M23 6l-3 10M32 6l-3 10M41 6l-3 10" stroke="#e6a800" stroke-width="3.5" />
      ) : (
        <path d="M33 4c-3-8-6 0-6 7s3 15 6 7" stroke="#62cfd2" stroke-width="2.5" />
      )}
    </svg>
  );
}

import type { JSX } from 'preact';
import type { State } from '../../../engine/exoship/rules/state.ts';
import type { Vignette } from '../../../engine/exoship/words/epilogue.ts';
import { Ship } from '../view/Ship.tsx';
import { PlanetArt } from '../view/StopArt.tsx';

const RIFT = '#d8402f';
const GOLD = '#ecc96f';

function placed(x: number, y: number, width: number, art: JSX.Element): JSX.Element {
  return (
    <svg x={x - width / 2} y={y - width / 2} width={width} height={width}>
      {art}
    </svg>
  );
}

/** A founder, standing on `y`. */
function figure(x: number, y: number, size: number, fill: string): JSX.Element {
  const outline = 'M-5 0l1-12q4-4 8 0l1 12zM0-23a3.6 3.6 0 1 0 .1 0z';
  return <path d={outline} fill={fill} transform={`translate(${x} ${y}) scale(${size})`} />;
}

const stars = (
  <path
    d="M14 18h0M52 52h0M78 12h0M121 30h0M168 10h0M203 44h0M236 14h0M301 24h0M312 78h0M24 88h0M140 70h0"
    stroke="#fff9"
    stroke-width="1.5"
  />
);

/** The sky, and what stands against it. Wins are in daylight, and defeats in the dark. */
const VIGNETTES: Record<Vignette, (planet: JSX.Element) => [sky: string, art: JSX.Element]> = {
  utopia: () => [
    'linear-gradient(#7fd3e6, #fff0b8 75%)',
    <>
      <path d="M160 88L20 0h50zL130 0h60zL250 0h50zL320 34v28zL0 34v28z" fill="#fff6" />
      <circle cx="160" cy="84" r="34" fill="#ffd257" />
      <path d="M0 88q60-22 130 0t190-8v40H0z" fill="#6cc08a" />
      <path
        d="M28 86a24 24 0 0 1 48 0zM70 86a14 14 0 0 1 28 0zM236 88a20 20 0 0 1 40 0z"
        fill="#fffd"
        stroke="#35aab0"
      />
      <path d="M52 62q-13 8-12 24M52 62q13 8 12 24M256 68v20M31 75h42" stroke="#35aab0" />
      <path d="M0 108q150-26 320 0v12H0z" fill="#2f8f62" />
      {[18, 104, 222, 296].map((x) => (
        <path d={`M${x - 1} 108v-12a9 10 0 1 1 2 0v12z`} fill="#17684a" />
      ))}
      {[1.2, 0.8, 1.3, 1.2, 0.7].map((size, at) => figure(130 + at * 15, 104, size, RIFT))}
      <path d="M160 84V50" stroke="#5a2018" stroke-width="1.5" />
      <path d="M161 50h22l-6 6 6 6h-22z" fill={RIFT} />
      {placed(262, 26, 48, <Ship cruising={false} />)}
    </>,
  ],
  tide: (planet) => [
    'linear-gradient(#9fe0ea, #f1fbf6)',
    <>
      {placed(268, 36, 84, planet)}
      <path d="M0 70Q50 70 80 34t84-6q-40-2-36 28t72 34 120-4v34H0z" fill="#35aab0" />
      <path d="M80 34q30-36 84-6-14-2-22 3-6-8-16-3-8-8-20-1-12-4-26 7z" fill="#fff" />
      <path d="M0 96q50 0 76-32 6 36 84 38t160-6v24H0z" fill="#1b6f8c" />
      {placed(196, 56, 68, <Ship cruising={false} />)}
      {Array.from({ length: 15 }, (_, at) =>
        figure(12 + at * 21, 124, 1.1 + (at % 3) * 0.2, at % 2 ? RIFT : '#ffe9d6'),
      )}
    </>,
  ],
  close: (planet) => [
    'linear-gradient(100deg, #5568b0, #f3a98a 55%, #ffe7b0)',
    <>
      {placed(262, 62, 150, planet)}
      <path
        d="M0 0h150l-14 20-16 4-10 22-18-12-22 4-18-14-30 6L0 20zM0 120V98l28-8 22 8 26-10 20-10 18 16 22 6 16 20z"
        fill="#39406e"
      />
      <path d="M0 70q50 0 108-8" stroke="#fff" stroke-width="2" stroke-dasharray="1 7" />
      {placed(150, 60, 80, <Ship cruising={false} />)}
      <path d="M110 48l-8 4m14 22-9-1m14-27 2-7m-22 36 3-6" stroke="#fff3b0" stroke-width="2" />
    </>,
  ],
  betrayed: (planet) => [
    'linear-gradient(#12060c, #43101a)',
    <>
      {stars}
      {placed(272, 40, 70, planet)}
      <path d="M150 0h20l44 112H106z" fill="#ecc96f38" />
      <path d="M0 108h320v12H0z" fill="#0a0508" />
      <ellipse cx="160" cy="110" rx="54" ry="5" fill="#ecc96f66" />
      {figure(160, 110, 2.4, RIFT)}
      {[22, 46, 246, 270, 294].map((x) => figure(x, 112, 1.8, '#000'))}
      {figure(82, 112, 2.7, '#000')}
      <path d="M88 80l26-6" stroke="#000" stroke-width="5" />
      <path d="M120 73l22-5m-8-3 8 3-6 6M84 59h3" stroke={GOLD} stroke-width="2.5" />
    </>,
  ],
  erased: (planet) => [
    'linear-gradient(#07090f, #252a36)',
    <>
      {stars}
      <g opacity=".45">{placed(40, 34, 60, planet)}</g>
      <path d="M84 24q40-12 76 2 36-14 76-2v84q-40-10-76 2-36-12-76-2z" fill="#8c8f98" />
      <path d="M160 26v84" stroke="#4b4f5a" stroke-width="2" />
      <path
        d="M98 40h48M98 54h32M98 68h50M98 82h24m8 0h16M98 95h38"
        stroke="#0b0d12"
        stroke-width="7"
        stroke-linecap="butt"
      />
      {[0.9, 0.45, 0.15].map((opacity, at) => (
        <g opacity={opacity}>{figure(180 + at * 19, 84, 1.6, '#7d2a22')}</g>
      ))}
      <path d="M226 72l26 26" stroke="#0b0d12" stroke-width="3" />
      <circle cx="256" cy="92" r="19" fill="#1d2748" stroke={GOLD} stroke-width="3" />
      <path d="M245 98l11-15 11 15-11-5z" fill={GOLD} />
    </>,
  ],
  landed: (planet) => [
    'linear-gradient(#0c0718, #3d1d4d)',
    <>
      {stars}
      {placed(232, 104, 230, planet)}
      {placed(66, 28, 92, <Ship cruising={false} />)}
      <path d="M84 42q30 6 58 30M112 32q50 0 78 20M66 44q14 30 62 52" stroke={GOLD} stroke-dasharray="2 5" />
      <path d="M138 62l14 18-22-8zM186 42l16 17-23-6zM124 87l16 16-23-5z" fill={GOLD} stroke="#241a00" />
      {[14, 32, 50, 68].map((x) => figure(x, 122, 1.5, '#8f2a24'))}
    </>,
  ],
};

export function EndingArt({ vignette, planet }: { vignette: Vignette; planet: State['destination'] }): JSX.Element {
  const [background, art] = VIGNETTES[vignette](<PlanetArt planet={planet} />);
  return (
    <svg
      class="xg-art"
      data-vignette={vignette}
      viewBox="0 0 320 120"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
      fill="none"
      stroke-linecap="round"
      style={{ background }}
    >
      {art}
    </svg>
  );
}

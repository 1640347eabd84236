import type { JSX } from 'preact';
import { IN_REACH } from '../../../engine/exogorth/words/numbers.ts';
import { CROSSINGS, type Answers, type Crossing } from '../../../engine/exogorth/words/quick-verdict.ts';
import type { TokenId } from '../../../engine/exogorth/rules/tokens.ts';
import { Choices, type Choice } from '../odds/Choices.tsx';
import { Sketch } from './Sketch.tsx';

const PICTURED: Record<Crossing, { label: string; token: TokenId }> = {
  obstacle: { label: 'Obstacle', token: 'asteroid-1' },
  ship: { label: 'Ship', token: 'ship-small' },
  dust: { label: 'Dust', token: 'dust-field' },
};

function toggled(list: readonly Crossing[], item: Crossing, present: boolean): Crossing[] {
  return [...list.filter((each) => each !== item), ...(present ? [item] : [])];
}

function yesOrNo(answer: boolean, set: (answer: boolean) => void, yes: JSX.Element, no: JSX.Element): Choice[] {
  return [
    { label: 'Yes', chosen: answer, choose: () => set(true), picture: yes },
    { label: 'No', chosen: !answer, choose: () => set(false), picture: no },
  ];
}

interface Props {
  answers: Answers;
  onChange: (answers: Answers) => void;
}

/** The three questions about one exogorth on the real table. */
export function Questions({ answers, onChange }: Props): JSX.Element {
  const { inRange, crosses, touches } = answers;
  const touchable = crosses.filter((crossing) => crossing !== 'ship');
  const touchQuestion = (crossing: Crossing, index: number): string =>
    `${3 + index}. Is the exogorth touching ${touchable.length === 0 ? 'that' : crossing === 'dust' ? 'that dust field' : 'that obstacle (all, if several)'}?`;
  return (
    <>
      <Choices
        question={`1. Is the squadron at ${IN_REACH}?`}
        choices={yesOrNo(
          inRange,
          (answer) => onChange({ ...answers, inRange: answer }),
          <Sketch band squadron={122} />,
          <Sketch band />,
        )}
      />
      <Choices
        question={
          <>
            2. What does the line cross? <span class="muted">One or more.</span>
          </>
        }
        disabled={!inRange}
        choices={[
          {
            label: 'Nothing',
            chosen: crosses.length === 0,
            choose: () => onChange({ inRange, crosses: [], touches: [] }),
            picture: <Sketch />,
          },
          ...CROSSINGS.map((crossing) => ({
            label: PICTURED[crossing].label,
            chosen: crosses.includes(crossing),
            choose: () =>
              onChange({
                inRange,
                crosses: toggled(crosses, crossing, !crosses.includes(crossing)),
                touches: toggled(touches, crossing, false),
              }),
            picture: <Sketch across={[PICTURED[crossing].token, 102]} />,
          })),
        ]}
      />
      {(touchable.length > 0 ? touchable : (['obstacle'] as const)).map((crossing, index) => (
        <Choices
          question={touchQuestion(crossing, index)}
          disabled={!inRange || touchable.length === 0}
          choices={yesOrNo(
            touches.includes(crossing),
            (answer) => onChange({ ...answers, touches: toggled(touches, crossing, answer) }),
            <Sketch across={[PICTURED[crossing].token, 68]} />,
            <Sketch across={[PICTURED[crossing].token, 108]} />,
          )}
        />
      ))}
    </>
  );
}

export interface Target {
  atMost?: number;
  atLeast?: number;
}

export interface Figure extends Target {
  topic: string;
  name: string;
  value: number;
  unit: string;
  /** What was measured in the same run. The target is then for the ratio. */
  beside?: { name: string; value: number };
}

export const TABLE_HEAD = '| topic | measure | ours | beside | ratio | target |\n| --- | --- | --- | --- | --- | --- |';

const rounded = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');

export function isMet({ value, beside, atMost = Infinity, atLeast = -Infinity }: Figure) {
  const judged = beside ? value / beside.value : value;
  return judged <= atMost && judged >= atLeast;
}

/** A row of the Markdown table in docs/reference/performance.md. */
export function tableRow(figure: Figure) {
  const { topic, name, value, unit, beside, atMost, atLeast } = figure;
  const bound = atMost !== undefined ? `≤ ${atMost}` : atLeast !== undefined ? `≥ ${atLeast}` : '';
  const cells = [
    topic,
    name,
    `${rounded(value)} ${unit}`.trim(),
    beside ? `${beside.name}: ${rounded(beside.value)} ${unit}` : '',
    beside ? (value / beside.value).toFixed(2) : '',
    isMet(figure) ? bound : `**${bound}, missed**`,
  ];
  return `| ${cells.join(' | ')} |`;
}

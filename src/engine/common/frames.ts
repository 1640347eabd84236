/** One sentence made from an engine event, with the rule that caused it. */
export interface Line<Rule extends string = string> {
  text: string;
  rule: Rule;
  /** The id of a ruling that says more than the rule, and is cited in its place. */
  ruling?: string;
}

/** One step of an example or a replay. `picture` is plain data: all that the game's view needs to draw the step. */
export interface Frame<Picture, Rule extends string = string> {
  /** A few words for the step list. */
  title: string;
  /** The author's reason for the step; empty in a replayed game. */
  remark: string;
  /** The rule that the step shows. */
  rule: Rule;
  lines: Line<Rule>[];
  picture: Picture;
  /** Names the reading or edition, in an example that shows more than one outcome. */
  variant?: string;
}

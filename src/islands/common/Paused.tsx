import { Component, type ComponentChildren } from 'preact';

interface Props {
  when: boolean;
  children: ComponentChildren;
}

/** Leaves its children as they were for as long as `when` holds, such as through a drag. */
export class Paused extends Component<Props> {
  override shouldComponentUpdate({ when }: Props): boolean {
    return !when;
  }

  override render(): ComponentChildren {
    return this.props.children;
  }
}

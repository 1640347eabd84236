import { Component, type ComponentChildren } from 'preact';

interface Props {
  when: boolean;
  /** A change in this is drawn even so. */
  watching?: string;
  children: ComponentChildren;
}

/** Leaves its children as they were for as long as `when` holds, such as through a drag. */
export class Paused extends Component<Props> {
  override shouldComponentUpdate({ when, watching }: Props): boolean {
    return !when || watching !== this.props.watching;
  }

  override render(): ComponentChildren {
    return this.props.children;
  }
}

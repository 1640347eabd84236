import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Board, type BoardProps } from './Board.tsx';
import { Inspect, inspectors, type Inspected } from './Inspect.tsx';
import { Seats } from './Seats.tsx';

/** A board on which a tap opens any card, with both its faces in full. */
export function ReadableBoard(props: Omit<BoardProps, 'coverStop' | 'coverStack' | 'children'>): JSX.Element {
  const { faces, picture } = props;
  const [inspected, inspect] = useState<Inspected>();
  return (
    <>
      <Board {...props} {...inspectors(faces, picture, inspect)}>
        <Seats faces={faces} picture={picture} onTap={(founder) => inspect({ founders: [founder] })} />
      </Board>
      {inspected && (
        <Inspect faces={faces} picture={picture} inspected={inspected} onClose={() => inspect(undefined)} />
      )}
    </>
  );
}

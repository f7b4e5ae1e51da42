import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../client/kit/button.tsx';
import { useTable } from './table-context.tsx';

/** A button that makes a move. It cannot be pressed while another move is on its way. */
export function SendButton({ disabled, ...props }: ComponentProps<typeof Button>): ReactNode {
  return <Button disabled={useTable().sending || disabled} {...props} />;
}

import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useBackCloses } from './back.ts';
import { Button, IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { CoachInSheet } from './coaching.ts';
import { makeReport, type Report } from './report.ts';

interface SheetProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Its children are spaced out in a column. */
  stacked?: boolean;
  /** Nobody asked for it, so no button has the focus for a key to press. */
  unasked?: boolean;
  children: ReactNode;
}

/** The way to close each sheet that the viewer has open. */
export const openSheets = new Set<() => void>();

/** Two dialogs that open together hide each other, so one that is no sheet waits for this. */
export const sheetIsOpen: Report<true> = makeReport();

/** A dialog that rises from the bottom of a phone and floats on a laptop. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, wide, stacked, unasked, children }: SheetProps): ReactNode {
  const [opener] = useState(document.activeElement);
  useBackCloses(onClose);
  sheetIsOpen.useReport(true);
  const closeNow = useEffectEvent(onClose);
  useEffect(() => {
    const close = (): void => closeNow();
    if (!unasked) openSheets.add(close);
    return () => void openSheets.delete(close);
  }, [unasked]);
  const body = useRef<HTMLDivElement>(null);
  const takeFocus = (opening: Event): void => {
    if (!unasked) return;
    opening.preventDefault();
    body.current?.focus();
  };
  const returnFocus = (): void => {
    if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus({ preventScroll: true });
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="sheet-overlay" />
        <Dialog.Content
          className={classes('sheet column framed', wide && 'sheet-wide', unasked && 'is-unasked')}
          aria-describedby={undefined}
          onOpenAutoFocus={takeFocus}
          onCloseAutoFocus={returnFocus}
        >
          <div className="sheet-header spread">
            <Dialog.Title>{title}</Dialog.Title>
            <IconButton icon={X} size={24} label="Close" onClick={onClose} />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <div ref={body} className="sheet-body" tabIndex={0}>
            {stacked ? <div className="stack">{children}</div> : children}
          </div>
          {use(CoachInSheet)}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface ConfirmProps extends Omit<SheetProps, 'wide' | 'stacked' | 'unasked'> {
  /** What the button that goes ahead says. */
  verb: string;
  onConfirm(): void;
}

/** Why a move is worth one more question, in the words of a `Confirm`. */
export type Doubt = Pick<ConfirmProps, 'title' | 'verb' | 'children'>;

/** Asks once more before something grave. */
export function Confirm({ title, verb, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onConfirm();
    onClose();
  };
  return (
    <Sheet title={title} onClose={onClose} stacked>
      <div>{children}</div>
      <div className="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button tone="danger" onClick={confirm}>
          {verb}
        </Button>
      </div>
    </Sheet>
  );
}

import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'quiet' | 'danger';
}

export function Button({ tone, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={classes('button', tone && `button-${tone}`, className)} {...props} />;
}

export function IconButton({ label, className, ...props }: ComponentProps<'button'> & { label: string }): ReactNode {
  return (
    <button type="button" className={classes('icon-button', className)} aria-label={label} title={label} {...props} />
  );
}

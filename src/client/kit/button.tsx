import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from './classes.ts';

interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'primary' | 'quiet' | 'danger';
}

export function Button({ tone, className, ...props }: ButtonProps): ReactNode {
  return <button type="button" className={classes('button', tone && `button-${tone}`, className)} {...props} />;
}

type IconButtonProps = ComponentProps<'button'> & { label: string; icon?: LucideIcon; size?: number };

export function IconButton({
  label,
  icon: Icon,
  size = 20,
  children,
  className,
  ...props
}: IconButtonProps): ReactNode {
  return (
    <button type="button" className={classes('icon-button', className)} aria-label={label} title={label} {...props}>
      {Icon && <Icon size={size} />}
      {children}
    </button>
  );
}

import { type ReactNode, useLayoutEffect } from 'react';
import { Link } from 'wouter';
import { classes } from './kit/classes.ts';

/** Names the tab, and dresses the whole document in a game's theme so that sheets and popovers wear it too. */
export function usePage(title: string | undefined, game?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · Brink` : 'Brink';
    if (game) document.documentElement.dataset.game = game;
    else delete document.documentElement.dataset.game;
  }, [title, game]);
}

export function Logo(): ReactNode {
  return (
    <Link href="/" className="logo inline-row" aria-label="Brink home">
      <svg viewBox="6 4 52 54" aria-hidden="true">
        <path d="M8 44h28v14H8z" fill="currentColor" />
        <rect x="26" y="9" width="22" height="31" rx="3" fill="var(--accent)" transform="rotate(22 37 26)" />
      </svg>
      <span>Brink</span>
    </Link>
  );
}

/** The frame of every page that is not a game in play. */
export function Page({ children, aside, wide }: { children: ReactNode; aside?: ReactNode; wide?: boolean }): ReactNode {
  return (
    <div className={classes('page', wide && 'page-wide')}>
      <header className="page-header spread">
        <Logo />
        {aside}
      </header>
      <main>{children}</main>
    </div>
  );
}

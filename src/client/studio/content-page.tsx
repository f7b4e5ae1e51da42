import { ArrowLeft } from 'lucide-react';
import { type ReactNode, Suspense, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { classes } from '../kit/classes.ts';
import type { Path } from '../kit/studio.ts';
import { Loading } from '../notices.tsx';
import { useDesk } from './editing.ts';
import { Field, Fields } from './field.tsx';
import { itemsAt } from './guide.ts';
import { AddButton, ItemForm, ItemName, ItemTools } from './lists.tsx';
import type { Page } from './pages.ts';
import { Guard, ProblemCount, Problems, problemsWithin } from './problems.tsx';

/** A longer list can be searched. */
const MOST_AT_A_GLANCE = 12;

interface ContentPageProps {
  page: Page;
  /** The page's address. */
  href: string;
  index: number | undefined;
}

export function ContentPage({ page, href, index }: ContentPageProps): ReactNode {
  const desk = useDesk();
  const { guide, content } = desk;
  const { title, own, paths } = page;
  const [path = []] = paths;
  if (own) {
    return (
      <div className="st-pane stack">
        <h2>{title}</h2>
        <Guard content={content} instead={paths.map((one) => <Field key={one.join()} path={one} />)}>
          <Suspense fallback={<Loading />}>
            <own.Editor {...desk} />
          </Suspense>
        </Guard>
      </div>
    );
  }
  const { shape } = guide.spot(content, path);
  const head = (
    <div className="one-column">
      <h2>{title}</h2>
      {path.length > 0 && <p className="muted hidden-if-empty">{guide.help(content, path)}</p>}
    </div>
  );
  if (shape.kind === 'list' && shape.item.kind === 'record')
    return <ListPage list={path} href={href} index={index} title={title} head={head} />;
  return (
    <div className="st-pane is-narrow stack">
      {head}
      {path.length === 0 ? <Fields path={path} /> : <Field path={path} bare />}
    </div>
  );
}

type ListPageProps = Omit<ContentPageProps, 'page'> & { list: Path; title: string; head: ReactNode };

/** A laptop shows the list beside an item, and a phone one or the other. */
function ListPage({ list, href, index: asked, title, head }: ListPageProps): ReactNode {
  const { guide, content, problems } = useDesk();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const items = itemsAt(content, list);
  const index = Math.min(asked ?? 0, items.length - 1);
  const item = [...list, index];
  const isSearched = items.length > MOST_AT_A_GLANCE;
  const matches = (at: number): boolean => {
    const words = `${guide.title(content, [...list, at])} ${guide.hints(content, [...list, at]).caption ?? ''}`;
    return !isSearched || words.toLowerCase().includes(typed.trim().toLowerCase());
  };
  const show = (at: number): void => {
    setTyped('');
    navigate(`${href}/${at}`);
  };
  return (
    <div className={classes('st-list-page', asked !== undefined && index >= 0 && 'has-item')}>
      <div className="st-index stack">
        {head}
        <Problems path={list} />
        <AddButton list={list} onAdded={show} />
        {isSearched && (
          <input
            type="search"
            aria-label="Find"
            placeholder="Find"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
        <ul className="plain-list" aria-label={title}>
          {[...items.keys()].filter(matches).map((at) => (
            <li key={at}>
              <Link href={`${href}/${at}`} className="st-link spread" aria-current={at === index || undefined}>
                <ItemName item={[...list, at]} />
                <ProblemCount amount={problemsWithin(problems, [...list, at]).length} />
              </Link>
            </li>
          ))}
        </ul>
      </div>
      {index >= 0 && (
        <section key={index} className="st-pane stack" aria-label="The chosen item">
          <div className="spread st-pane-head">
            <Link href={href} className="icon-button st-back" aria-label={`Back to ${title}`}>
              <ArrowLeft size={20} />
            </Link>
            <h3 className="ellipsis">{guide.title(content, item)}</h3>
            <ItemTools item={item} onMoved={show} />
          </div>
          <ItemForm item={item} />
        </section>
      )}
    </div>
  );
}

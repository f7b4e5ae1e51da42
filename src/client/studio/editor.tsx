import { type ReactNode, useCallback, useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { Link, useLocation } from 'wouter';
import { count } from '../../engine/lists.ts';
import { useLoaded } from '../api.ts';
import { OptionList } from '../kit/controls.tsx';
import type { Path } from '../kit/studio.ts';
import { DeadEnd, Loading } from '../notices.tsx';
import { usePage } from '../page.tsx';
import { withCopy, withEdit, withNewItem } from './blanks.ts';
import { ContentPage } from './content-page.tsx';
import { type Draft, openDraft } from './draft.ts';
import { type Desk, DeskContext } from './editing.ts';
import { Field, Fields } from './field.tsx';
import { FindPage, NO_SEARCH } from './find-page.tsx';
import { type Guide, itemsAt } from './guide.ts';
import { useLab } from './lab.tsx';
import { loadGuide } from './loading.ts';
import { FIND, menuOf, placeOf, TRY, USE } from './pages.ts';
import { TryPage, UsePage } from './play-pages.tsx';
import { ProblemCount, Problems } from './problems.tsx';
import { removalOf, withIdFromName } from './references.ts';
import { RemovalSheet } from './removal-sheet.tsx';
import { patternOf } from './shape.ts';
import { Banners, TopBar } from './top-bar.tsx';
import { useProblems } from './use-problems.ts';

export type Address = { id: string; page?: string | undefined; index?: string | undefined };

export function DraftPage(address: Address): ReactNode {
  const { id } = address;
  const load = useCallback(async () => {
    const draft = await openDraft(id);
    return { id, draft, guide: await loadGuide(draft.state.label.game) };
  }, [id]);
  const { value, error } = useLoaded(load);
  if (value) return <Editor key={value.id} {...address} {...value} isCurrent={value.id === id} />;
  if (!error) return <Loading />;
  return (
    <DeadEnd message={error}>
      <Link href="/studio" className="button button-primary">
        Back to the studio
      </Link>
    </DeadEnd>
  );
}

type EditorProps = Address & { draft: Draft; guide: Guide; isCurrent: boolean };

function Editor({ draft, guide, isCurrent, ...address }: EditorProps): ReactNode {
  const state = useSyncExternalStore(draft.watch, () => draft.state);
  const { content, label } = state;
  usePage(`${label.title} · Studio`, label.game);
  const [, navigate] = useLocation();
  const check = useProblems(guide, content);
  const lab = useLab(guide.game);
  const [removing, setRemoving] = useState<{ item: Path; from: unknown }>();
  const [sought, setSought] = useState<{ path: Path; place: string }>();
  const [search, setSearch] = useState(NO_SEARCH);

  const menu = menuOf(guide, content);
  const pages = menu.flatMap(([, some]) => some);
  const page = pages.find(({ id }) => id === address.page) ?? (pages[0] as (typeof pages)[number]);
  const index = /^\d+$/.test(address.index ?? '') ? Number(address.index) : undefined;
  const placeFor = (id: string, at?: number): string => (at === undefined ? id : `${id}/${at}`);
  const here = placeFor(page.id, index);
  const hrefOf = (place: string): string => `/studio/${label.id}/${place}`;
  const goTo = (place: string | undefined): void => void (place && place !== here && navigate(hrefOf(place)));
  if (removing && removing.from !== content) setRemoving(undefined);

  // A draft that two tabs changed at once goes on under a new id.
  useEffect(() => {
    if (isCurrent && label.id !== address.id) navigate(`/studio/${label.id}/${here}`, { replace: true });
  }, [isCurrent, label.id, address.id, here, navigate]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    setSought((last) => (last?.place === here ? last : undefined));
  }, [here]);

  const now = (): unknown => draft.state.content;
  const change: Desk['change'] = (update, gesture) => draft.change(update(now()), here, gesture);
  const desk: Desk = {
    guide,
    content,
    problems: check.problems,
    paged: pages.flatMap(({ paths }) => paths.map(patternOf)),
    sought: sought?.place === here ? sought.path : undefined,
    change,
    set: (path, value, apart = typeof value === 'boolean') =>
      change((old) => withEdit(guide, old, path, value), apart ? undefined : path.join()),
    add(list, fields): number {
      change((old) => withNewItem(guide, old, list, fields));
      return itemsAt(now(), list).length - 1;
    },
    duplicate(item): number {
      change((old) => withCopy(guide, old, item));
      return itemsAt(now(), item.slice(0, -1)).length - 1;
    },
    remove(item): void {
      const { content: without, going, trimmed, emptied } = removalOf(guide, now(), item);
      if (going.length + trimmed.length + emptied.length > 0) setRemoving({ item, from: now() });
      else change(() => without);
    },
    renamed: (item) => draft.amend(withIdFromName(guide, now(), item)),
    Field,
    Fields,
    Problems,
  };
  const seek = (path: Path): void => {
    const { page: id, index: at } = placeOf(pages, path);
    setSought({ path: [...path], place: placeFor(id, at) });
    goTo(placeFor(id, at));
  };
  const problemsOn = (id: string): number => count(check.problems, ({ path }) => placeOf(pages, path).page === id);
  return (
    <DeskContext value={desk}>
      <div className="studio">
        <TopBar
          state={state}
          check={check}
          onUndo={() => goTo(draft.undo())}
          onRedo={() => goTo(draft.redo())}
          onSeek={seek}
        />
        <nav className="st-menu" aria-label="Pages">
          <select aria-label="Page" value={page.id} onChange={({ target }) => goTo(target.value)}>
            {menu.map(([heading, some]) => (
              <optgroup key={heading} label={heading}>
                <OptionList
                  of={some.map(({ id, title }) => [
                    id,
                    problemsOn(id) ? `${title} (${problemsOn(id)} to mend)` : title,
                  ])}
                />
              </optgroup>
            ))}
          </select>
          {menu.map(([heading, some]) => (
            <div key={heading}>
              <p className="eyebrow">{heading}</p>
              {some.map(({ id, title }) => (
                <Link
                  key={id}
                  href={hrefOf(id)}
                  className="st-link spread"
                  aria-current={id === page.id ? 'page' : undefined}
                >
                  {title} <ProblemCount amount={problemsOn(id)} />
                </Link>
              ))}
            </div>
          ))}
          <Link href={hrefOf(TRY)} className="button button-primary st-try">
            Try it
          </Link>
        </nav>
        <main className="st-main">
          <Banners draft={draft} state={state} check={check} />
          {page.id === FIND && <FindPage search={search} onSearch={setSearch} onSeek={seek} />}
          {page.id === TRY && <TryPage check={check} lab={lab} />}
          {page.id === USE && <UsePage check={check} label={label} />}
          {page.paths.length > 0 && <ContentPage key={page.id} page={page} href={hrefOf(page.id)} index={index} />}
        </main>
      </div>
      {removing && <RemovalSheet item={removing.item} onClose={() => setRemoving(undefined)} />}
    </DeskContext>
  );
}

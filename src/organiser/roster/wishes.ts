import { listed } from '../../engine/words.ts';
import { quoted, wordsOf } from '../files/text.ts';
import { ordinalIn, topicOf } from './headings.ts';
import type { Answer, Entry } from './people.ts';
import type { Player, Remarks } from './player.ts';
import { isOpen, type Team, type Vocabulary, wordsIn } from './vocabulary.ts';

/** Teams or roles, which are wished for in the same ways. */
interface Subject {
  noun: 'team' | 'role';
  all: string[];
  called(word: string): string[];
  mentioned(text: string): string[];
}

interface Wished {
  /** The cells that leave no choice. */
  demands: string[];
  choices: string[];
  ruledOut: string[];
}

/** As in "anything but Lobbyist", or "spy, not general". */
const EXCEPT =
  /\b(?:any\w*(?: team| role)?,? (?:but|except|other than|apart from)|(?:but |please |rather )?not(?! sure)|never|except|avoid)\b|^no (?!pref)/i;
const ALTERNATIVES = /\b(or|then|otherwise)\b|>/i;
const REFUSAL = /^(no|n|false|0)$|\b(never|not|avoid|dont|no thanks)\b/;
const INDIFFERENCE = /\b(dont mind|dont care|not sure|no pref\w*|neutral)\b/;

/** The team and roles that a row asks for, would like, and rules out. */
export function wishesOf(
  entry: Entry,
  vocabulary: Vocabulary,
  remarks: Remarks,
): Pick<Player, 'team' | 'roles' | 'choices' | 'ruledOut'> {
  const teams = wished(entry, remarks, {
    noun: 'team',
    all: names(vocabulary.teams),
    called: (word) => names(vocabulary.teamsCalled(word)),
    mentioned: (text) => names(vocabulary.teamsIn(text)),
  });
  const roles = wished(entry, remarks, {
    noun: 'role',
    all: vocabulary.roles,
    called: (word) => vocabulary.rolesCalled(word),
    mentioned: (text) => vocabulary.rolesIn(text),
  });
  const team = teamFrom(teams.demands, vocabulary, remarks);
  const held = rolesFrom(roles.demands, team, vocabulary, remarks);
  for (const name of [team?.name ?? '', ...held]) {
    if ([...teams.ruledOut, ...roles.ruledOut].includes(name))
      remarks.complain(`${name} is both asked for and ruled out.`);
  }
  const choices = { teams: team ? [] : teams.choices, roles: held.length > 0 ? [] : roles.choices };
  return {
    team: team?.name ?? choices.teams[0] ?? null,
    roles: held.length > 0 ? held : choices.roles.slice(0, 1),
    choices,
    ruledOut: { teams: teams.ruledOut, roles: roles.ruledOut },
  };
}

function wished({ answers }: Entry, remarks: Remarks, subject: Subject): Wished {
  const { noun, called } = subject;
  const [demands, ruledOut] = [[] as string[], new Set<string>()];
  const ranked: { name: string; rank: number }[] = [];
  const ruleOut = (text: string): void => {
    const names = subject.mentioned(text);
    for (const name of names) ruledOut.add(name);
    if (names.length === 0 && !isOpen(text)) remarks.note(`rules out ${quoted(text)}, which names no ${noun}.`);
  };
  for (const answer of answers(noun === 'team' ? 'team' : 'roles', `${noun}-choice`, `avoid-${noun}`)) {
    const { use, rank, heading } = answer.column;
    const topic = called(topicOf(heading));
    if (topic.length > 0) {
      const verdict = verdictIn(answer);
      for (const name of topic) {
        if (verdict === 'never') ruledOut.add(name);
        else if (verdict !== undefined) ranked.push({ name, rank: verdict });
      }
    } else if (use.startsWith('avoid')) ruleOut(answer.text);
    else {
      const [wanted = '', ...refused] =
        called(answer.text).length > 0 && !/[,;]/.test(answer.text) ? [answer.text] : answer.text.split(EXCEPT);
      for (const text of refused) ruleOut(text.trim());
      if (isOpen(wanted)) continue;
      if (use.endsWith('choice') || (ALTERNATIVES.test(wanted) && called(wanted).length === 0)) {
        ranked.push(...choicesIn(wanted, subject, remarks).map((name) => ({ name, rank })));
      } else demands.push(wanted.trim());
    }
  }
  const choices = new Set(ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => name));
  return { demands, choices: [...choices].filter((name) => !ruledOut.has(name)), ruledOut: [...ruledOut] };
}

/** A cell of a form's grid, whose heading names the team or role: its rank, or that it is ruled out. */
function verdictIn({ column, text }: Answer): number | 'never' | undefined {
  const words = wordsOf(text);
  if (INDIFFERENCE.test(words)) return undefined;
  if (column.use.startsWith('avoid')) return /^(no|n|false|0)$/.test(words) ? undefined : 'never';
  if (REFUSAL.test(words)) return 'never';
  return Number(/^\d+/.exec(words)?.[0] ?? ordinalIn(words) ?? (/\b(maybe|ok|okay|if)\b/.test(words) ? 100 : 1));
}

function choicesIn(text: string, { noun, all, called, mentioned }: Subject, remarks: Remarks): string[] {
  const words = wordsIn(text);
  if (words.every((word) => called(word).length > 0)) return words.flatMap(called);
  // A team's name may have "and" in it, and a form's free text may have anything.
  const names = called(text).length > 0 ? called(text) : mentioned(text);
  if (names.length === 0) remarks.complain(`There is no ${noun} ${quoted(text.trim())}. Choose ${listed(all, 'or')}.`);
  else if (called(text).length === 0)
    remarks.note(`asks for ${quoted(text)}, which was read as ${listed(names, 'or')}.`);
  return names;
}

function teamFrom(cells: readonly string[], vocabulary: Vocabulary, { complain }: Remarks): Team | undefined {
  const unknown = cells.find((cell) => vocabulary.teamsCalled(cell).length === 0);
  const teams = [...new Set(cells.flatMap((cell) => vocabulary.teamsCalled(cell)))];
  const either = (some: Team[]): string => listed(names(some), 'or');
  if (unknown !== undefined) complain(`There is no team ${quoted(unknown)}. Choose ${either(vocabulary.teams)}.`);
  else if (teams.length > 1) complain(`The team could be ${either(teams)}. Name one.`);
  else return teams[0];
  return undefined;
}

function rolesFrom(cells: string[], team: Team | undefined, vocabulary: Vocabulary, { complain }: Remarks): string[] {
  const open = team?.roles ?? vocabulary.roles;
  const roles = new Set<string>();
  for (const word of cells.flatMap((cell) => vocabulary.splitRoles(cell))) {
    const known = vocabulary.rolesCalled(word);
    const [role, ...others] = known.filter((one) => open.includes(one));
    if (known.length === 0) complain(`There is no role ${quoted(word)}. Choose ${listed(open, 'or')}.`);
    else if (!role) complain(`${team?.name} has no ${listed(known, 'or')}. Choose ${listed(open, 'or')}.`);
    else if (others.length > 0) complain(`${quoted(word)} could be ${listed(known, 'or')}. Name one, or a team.`);
    else roles.add(role);
  }
  if (!vocabulary.teams.some((one) => [...roles].every((role) => one.roles.includes(role)))) {
    complain(`No team has the roles ${listed([...roles])} together.`);
  }
  return [...roles];
}

function names(teams: readonly Team[]): string[] {
  return teams.map(({ name }) => name);
}

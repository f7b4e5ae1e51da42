import type { ColumnUse } from '../../protocol/files.ts';
import { squash, wordsOf } from '../files/text.ts';

/** What a heading says of its column, before its cells are looked at. */
export interface Meaning {
  use: ColumnUse;
  /** Among columns of one use, the lowest comes first. */
  rank: number;
  /** It is one of the usual headings, and so marks its row as the row of headings. */
  usual?: boolean;
  /** It may as well be about real life, as "Country" and "Job" may. */
  doubtful?: boolean;
  /** It does not say whether it is about teams or roles. */
  vague?: boolean;
}

/** Those in a later list give way to those in an earlier one. */
const USUAL: Partial<Record<ColumnUse, string[]>> = {
  name: [
    'name player playername fullname participant participantname attendee attendeename person student studentname guest guestname member membername who firstandlastname firstlastname nameandsurname firstnameandlastname firstnameandsurname lastnamefirstname nom nombre naam nome namn navn',
    'nickname displayname badgename namebadge nameticket ticketholder ticketholdername',
    'buyer buyername purchaser purchasername customer customername contactname username',
  ],
  'first-name': ['firstname first givenname forename vorname prenom voornaam', 'buyerfirstname'],
  'last-name': [
    'lastname last surname familyname nachname familienname nomdefamille apellido achternaam',
    'buyerlastname',
  ],
  team: ['team teamname faction side delegation', 'nation corporation corp', 'country company'],
  roles: ['role rolename', 'position job seat post'],
  group: ['group groupname groupid groupnumber groupcode keeptogether together party friendgroup'],
  friends: ['keepwith sitwith playwith with friend teammate buddy'],
};
const DOUBTFUL = new Set(['country', 'company', 'position', 'job', 'seat', 'post']);
const MEANINGS = new Map(
  (Object.entries(USUAL) as [ColumnUse, string[]][]).flatMap(([use, lists]) =>
    lists.flatMap((words, rank) =>
      words
        .split(' ')
        .map((word): [string, Meaning] => [word, { use, rank, usual: true, doubtful: DOUBTFUL.has(word) }]),
    ),
  ),
);

/** The words round a heading on a sign-up form, as in "Which team would you like?" */
const PADDING =
  /\b(preferred|assigned|requested|preference|choice|whats?|which|is|are|your|would|do|you|like|want|to play|please|enter|type|tell us|for|on|the|(attendee|participant|student|player|guest)(?= (first|last|given|family|full|sur)))\b/g;
/** What follows the question, and says nothing of the answer. */
const ASIDE =
  /(?<=.{6})\b(if|leave blank)\b.*|\b(do ?not|dont|wont) (mind|care|know)\b|\b(not|cannot|cant) (be )?(sure|required|guarantee\w*|promise\w*)\b/g;

const anyOf = (words: string): RegExp => new RegExp(`\\b(${words})\\b`);
const ASKS_NAME = anyOf('your (full )?name|call you|name as');
const WISH_TO_PLAY = anyOf('(like|want|prefer\\w*|rather) (.* )?(play|represent|be)');
const IDENTIFIER = anyOf('id|number|num|nr|code|barcode|e ?mail|phone|mobile|url|link|timestamp|date|time');
const CLERICAL = /^(timestamp|e ?mail( address)?)$/;
/** Beside one of these, "Country" is part of an address. */
const CUSTOMER = anyOf('city|town|postcode|postal|zip|(?<!mail )address|billing|order|ticket|job title|employer');
const REAL_LIFE = anyOf(
  'home|billing|shipping|work|employ\\w+|organi[sz]ation|job title|occupation|profession|residen\\w+|nationality|citizen\\w*|live|living|based|you from|(come|coming|travel\\w*|joining) from|origin|birth|born|(?<!mail )address|location|region|locale|language|school|institution|university|college|affiliation|department|(company|your) (name|role|position)(?= at)|real life|day job|marital|emergency|previous\\w*|last (time|year|game)|played|experience|diet\\w*|allerg\\w+',
);
const TEAM = anyOf('teams?|factions?|nations?|countr(y|ies)|corporations?|sides?|delegations?');
const ROLE = anyOf('roles?|positions?|characters?');
const NEGATIVE = anyOf(
  'not|dont|wont|wouldnt|cant|cannot|never|avoid\\w*|least|dislikes?|hate|exclu\\w+|veto\\w*|ruled? out|no go|unwanted|unwilling|refuse|uncomfortable',
);
const WISH = anyOf(
  'choices?|prefer\\w*|rank\\w*|favou?rites?|picks?|like|want|wish\\w*|happy|willing|interest\\w*|options?',
);
const LATER = anyOf('backup|back up|fallback|alternat\\w+|reserve|otherwise|other|else');
const COMPANY = anyOf(
  'friends?|teammates?|team mates?|budd(y|ies)|(anyone|anybody|someone|people|who|whom|names?|keep|be|sit|play|team|teamed|grouped|paired|seated)\\b.* with|same team',
);
const APART = anyOf('keep apart|apart from|separate from|away from|not with');
const STATUS = anyOf(
  'status|rsvp|attending|attendance|going|coming|(will|can|able to) .*(attend|come|make it|be there)|^(response|availability|confirmed|approved|state)$|ticket (type|name|class|tier)|^ticket$',
);
/** In these, "Yes" means that someone is not coming. */
export const ABSENCE = anyOf(
  'cancell?ed|refunded|voided|void|wait ?list(ed)?|waiting list|withdrawn|dropped( out)?|declined|not (attending|coming|going)',
);
const NOT_A_STATUS = anyOf(
  'check(ed)? ?in|amount|reason|policy|dinner|lunch|pub|party|social|before|first|alone|how|why|with|when',
);
const GUESTS = anyOf('guests?|plus (ones?|1)|extra people');
const TICKETS =
  /^(ticket |order )?(quantity|qty|tickets|(party|group) size|(number|no) of (tickets|people|attendees|places))$/;
const ORDINALS = [
  'first|1st|top',
  'second|2nd',
  'third|3rd',
  'fourth|4th',
  'fifth|5th',
  'sixth|6th',
  'seventh|7th',
].map((words, index) => anyOf(`${words}|${index + 1}`));
const LONGEST = 300;

/** 1 for "1st choice", and so on. */
export function ordinalIn(words: string): number | undefined {
  return ORDINALS.findIndex((ordinal) => ordinal.test(words)) + 1 || undefined;
}

export function isClerical(heading: string): boolean {
  return CLERICAL.test(wordsOf(heading.slice(0, LONGEST)));
}

export function isAboutCustomers(heading: string): boolean {
  return CUSTOMER.test(wordsOf(heading.slice(0, LONGEST)));
}

/** "Role(s)", "Preferred role", "Role 2", "Role / Position" and "ROLES:" are all one. "Attendee #" is not "Attendee". */
export function usualMeaningOf(heading: string): Meaning | undefined {
  const [first = ''] = heading
    .slice(0, LONGEST)
    .replace(/\(.*\)|['’]s\b/g, '')
    .replace(/[#№]/g, ' number')
    .split(/\/|\bor\b|\?/i, 1);
  const word = squash(wordsOf(first).replace(PADDING, '')).replace(/(?<=role|friend)\d$/, '');
  if (/^(first|last|who)$/.test(word) && WISH.test(wordsOf(first))) return undefined;
  return MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, ''));
}

export function meaningOf(heading: string): Meaning | undefined {
  const words = wordsOf(heading.slice(0, LONGEST).replace(/# of/, 'number of')).replace(ASIDE, '');
  const usual = usualMeaningOf(heading);
  const plainly = (use: ColumnUse): Meaning => ({ use, rank: 0 });
  if (usual?.use.endsWith('name')) {
    if (IDENTIFIER.test(words) && !words.includes('name')) return plainly('ignore');
    return words === 'preferred name' ? { ...usual, rank: 1 } : usual;
  }
  if (usual?.use === 'group') return usual;
  if (APART.test(words)) return plainly('apart');
  if (usual?.use === 'friends' || isAboutCompany(words)) return plainly(NEGATIVE.test(words) ? 'apart' : 'friends');
  if (REAL_LIFE.test(words) && !WISH_TO_PLAY.test(words)) return plainly('ignore');
  if (TICKETS.test(words)) return plainly('tickets');
  if ([STATUS, ABSENCE].some((kind) => kind.test(words)) && ![TEAM, ROLE, GUESTS].some((kind) => kind.test(words))) {
    return plainly(isStatus(words) ? 'status' : 'ignore');
  }
  const known = wishIn(words) ?? usual;
  if (known) return known;
  if (ASKS_NAME.test(words)) return plainly('name');
  if (GUESTS.test(words) && !IDENTIFIER.test(words.replace('number of', ''))) return plainly('guests');
  return IDENTIFIER.test(words) || heading.includes('#') ? plainly('ignore') : undefined;
}

function isAboutCompany(words: string): boolean {
  return COMPANY.test(words) && !ROLE.test(words) && !/^(which|what) team/.test(words);
}

/** "Cancelled at" and "Can you come on Saturday?" are, but "RSVP date" and "Coming to dinner?" are not. */
function isStatus(words: string): boolean {
  if (NOT_A_STATUS.test(words)) return false;
  return ABSENCE.test(words) || !/\b(on|at|by|date|time)$/.test(words);
}

function wishIn(words: string): Meaning | undefined {
  // In "Which role in your team?" and "Team role", it is the role that is asked for.
  const subject = ROLE.test(words) ? 'role' : TEAM.test(words) ? 'team' : undefined;
  const vague = subject === undefined;
  if (NEGATIVE.test(words)) return { use: `avoid-${subject ?? 'role'}`, rank: 0, vague };
  const rank = ordinalIn(words);
  const ordered = rank !== undefined && !/^(\d )?roles?( \d)?$|^(second|2nd) role$/.test(words);
  if (!WISH.test(words) && !LATER.test(words) && !ordered) return undefined;
  if (/^(other|additional) roles?$/.test(words)) return { use: 'roles', rank: 0 };
  return { use: `${subject ?? 'role'}-choice`, rank: rank ?? (LATER.test(words) ? ORDINALS.length + 1 : 1), vague };
}

/** What one column of a form's grid is about, as in "Rank the roles [Lobbyist]". */
export function topicOf(heading: string): string {
  const text = heading.slice(-LONGEST);
  return /\[([^[\]]+)\]$/.exec(text)?.[1] ?? text.split(/ [-–] |[:?] /).at(-1) ?? '';
}

import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { rawWorkbook } from '../../../test/support/workbook.ts';
import { range } from '../../engine/lists.ts';
import { makeRuleset } from '../../engine/ruleset.ts';
import { crisisUnknown } from '../../games/crisis-unknown/game.ts';
import { readRoster } from './read.ts';

const { places } = makeRuleset(crisisUnknown);
const teamRules = crisisUnknown.hall.teamRules(crisisUnknown.content);
const read = (file, columns?) =>
  readRoster(typeof file === 'string' ? Buffer.from(file) : file, places, { columns, teamRules });
const lines = ({ players, flaws }) => [
  ...flaws.map(({ where, cause }) => `${where}: ${cause}`),
  ...players.map(({ name, team, roles }) => [name, team ?? [], roles].flat().join('/')),
];
const told = async (...inputs) => lines(await read(...inputs));
const BOTH = ['Ida Rowe', 'Tom Falk'];

describe('exports', () => {
  test.each(
    Object.entries({
      'numbered attendees':
        'Order #,Attendee #,First Name,Last Name,Ticket Type\n5,91,Ida,Rowe,General\n6,92,Tom,Falk,General',
      'answers that are like headings': 'Name,Ticket,Heard from\nIda Rowe,Player,Friend\nTom Falk,Player,Team',
      'ids under a heading for names': 'Student,Full name\nS1001,Ida Rowe\nS1002,Tom Falk',
      'a buyer beside each attendee':
        'Buyer first name,Buyer last name,Attendee first name,Attendee last name\nAl,Payer,Ida,Rowe\nAl,Payer,Tom,Falk',
      'a ticket site':
        'Ticket code,Name,Buyer name,Event name,Status\nx7Y2,Ida Rowe,Al Payer,Brink,valid\nk9P4,Tom Falk,Al Payer,Brink,valid',
      'snake case':
        'api_id,name,first_name,last_name,approval_status,checked_in_at\ng-1,Ida Rowe,Ida,Rowe,approved,\ng-2,,Tom,Falk,approved,',
      'an empty column of account names':
        'ID,Email,Name,First Name,Last Name\n1,anonymous,,Ida,Rowe\n2,anonymous,,Tom,Falk',
      'an account name beside the answer':
        'Id,Name,Please enter your full name\n1,Rowe I (Ms),Ida Rowe\n2,Falk T,Tom Falk',
      'a question for a heading': 'Timestamp,What should we call you?\n1/2/26,Ida Rowe\n1/2/26,Tom Falk',
      'a German list': 'Name;Vorname;E-Mail\nRowe;Ida;i@x.org\nFalk;Tom;t@x.org',
      'a gradebook':
        'First name,Last name,ID number,Institution,Department,Groups,Last downloaded from this course\nIda,Rowe,1,Japan,Markets,No groups,17\nTom,Falk,2,Japan,Markets,No groups,17',
      'home countries':
        'Name,Home Country,Billing Country,Nationality,Where are you from?\nIda Rowe,US,US,UK,Japan\nTom Falk,GB,GB,UK,China',
      'day jobs':
        'Name,Job Title,Occupation,What is your role at work?\nIda Rowe,Diplomat,Trader,Lobbyist\nTom Falk,General,Spy,Rep',
      'a country in an address': 'Name,City,Country\nIda Rowe,Leeds,UK\nTom Falk,Kobe,Japan',
      'a country that is not in the game': 'Name,Country\nIda Rowe,US\nTom Falk,Canada',
      'real companies and jobs': 'Name,Company,Position\nIda Rowe,Acme,Welder\nTom Falk,Initech,Clerk',
      'an earlier game':
        'Name,Which role did you play last time?,Would you like to lead a team?\nIda Rowe,Spy,Yes\nTom Falk,General,No',
      'not yet checked in':
        'Name,Checked in,Status,Payment status\nIda Rowe,No,Not checked in,Partially refunded\nTom Falk,No,,Unpaid',
      'a private link':
        'Name,Team,Roles,Seat code,Link,Private link\nIda Rowe,,,AB CD,http://h/t/A#code=C,http://h/t/A#me=x\nTom Falk,,,AB EF,http://h/t/A#code=E,http://h/t/A#me=y',
    }),
  )('%s', async (_, file) => expect(await told(file)).toEqual(BOTH));

  test('a country that more people share than a team holds is where they live', async () => {
    const roster = await read(
      `Name,Country\n${range(5)
        .map((n) => `Guest ${n},US\n`)
        .join('')}`,
    );
    expect(roster.players.map(({ team }) => team)).toEqual(Array(5).fill(null));
    expect(roster.notes).toEqual([expect.stringMatching(/^Column B .* real life/)]);
  });

  test.each([
    ['Attendee Status', 'Attending', 'Not Attending'],
    ['Order status', 'Completed', 'Refunded'],
    ['approval_status', 'approved', 'waitlist'],
    ['RSVP', 'Yes', 'No'],
    ['Can you make it on Saturday?', 'Yes, I’ll be there', 'Sorry, I can’t make it'],
    ['Cancelled?', 'No', 'Yes'],
    ['Cancelled at', '', '2026-03-01'],
    ['Attending?', '✓', '✗'],
    ['Availability', 'Yes', 'No'],
    ['Ticket Type', 'Player', 'Spectator'],
    ['Role', 'Student', 'Teacher'],
    ['Notes', '', 'cancelled'],
  ])('someone whose %s is not "%s" but "%s" is left out, and named', async (heading, coming, away) => {
    const roster = await read(`Name\t${heading}\nIda Rowe\t${coming}\nUna Gone\t${away}\nTom Falk\t${coming}`);
    expect(lines(roster)).toEqual(BOTH);
    expect(roster.notes).toEqual([`Left out, because "${heading}" is "${away}": "Una Gone" in row 3.`]);
  });

  test('a maybe keeps a seat, and a list of nobody says why', async () => {
    const roster = await read('Name,RSVP\nIda Rowe,Maybe');
    expect([lines(roster), roster.notes]).toEqual([['Ida Rowe'], [expect.stringContaining('"Maybe"')]]);
    expect((await read('Name,Notes\nIda,may have cancelled by phone')).notes).toEqual([
      expect.stringContaining('counts as coming'),
    ]);
    expect(await told('Name,RSVP\nIda Rowe,No')).toEqual(['The list: Every row was left out.']);
  });

  test.each([
    'Points Possible',
    '"Student, Test"',
    'Class average',
    'Kay_PreviewUser',
    'Info Requested',
    'TBD',
    'Una (cancelled)',
    '\u3164',
  ])('%s is nobody', async (name) => {
    const roster = await read(`Student,Score\n${name},20\nIda Rowe,1\nTom Falk,2`);
    expect([lines(roster), roster.notes]).toEqual([BOTH, [expect.stringMatching(/^Left out, .*row 2\.$/)]]);
  });

  test.each(['Name,Guests\nIda Rowe,0\nTom Falk,2', 'Name,Quantity\nIda Rowe,1\nTom Falk,3', 'Ida Rowe\nTom Falk +2'])(
    'unnamed guests get a note and no seat: %j',
    async (file) => {
      const roster = await read(file);
      expect([lines(roster), roster.notes]).toEqual([BOTH, [expect.stringMatching(/^"Tom Falk" .* 2 unnamed guests/)]]);
    },
  );

  test.each([
    ['cp1250', ['Łukasz Żółć', 'Małgorzata Wiśniewska', 'Paweł Dąbrowski']],
    ['cp1252', ['Jürgen Müller', 'Anna Weiß', 'Hélène Dubois']],
    ['cp932', ['山田太郎', '佐藤花子', '鈴木一郎']],
    ['utf8', ['BM Okafor', 'Zoë']],
  ])('names in %s', async (encoding, names) =>
    expect(await told(iconv.encode(names.join('\r\n'), encoding))).toEqual(names),
  );
});

describe('wishes', () => {
  const [SPY, GENERAL] = ['Intelligence Officer', 'Military Commander'];
  const wishes = async (file) => {
    const { players, flaws } = await read(file);
    expect(flaws).toEqual([]);
    const [{ choices, ruledOut }] = players;
    return [
      [...choices.teams, ...choices.roles],
      [...ruledOut.teams, ...ruledOut.roles],
    ];
  };

  test.each([
    'Name,2nd choice role,1st choice role\nIda,general,spy',
    'Name,First choice,Second choice\nIda,spy,general',
    'Name,Role,Backup role\nIda,spy,general',
    'Name,Role preferences [1st],Role preferences [2nd]\nIda,spy,general',
    'Name,Rank the roles\nIda,Intelligence Officer;Military Commander;',
    'Name,Rank the roles [Military Commander],Rank the roles [Intelligence Officer]\nIda,2nd choice,1st choice',
    'Name,Role\nIda,spy or general',
    'Name,Preferred role (leave blank if you don’t mind)\nIda,"Spy (sneaks about, and steals), General (moves armies)"',
  ])('ranked: %j', async (file) => {
    expect(await wishes(file)).toEqual([[SPY, GENERAL], []]);
    expect(await told(file)).toEqual([`Ida/${SPY}`]);
  });

  test.each([
    'Name,Any role you would rather not play?\nIda,general',
    'Name,Least preferred role\nIda,general',
    'Name,Role (avoid)\nIda,Please not the general!',
    'Name,Anything you don’t want?\nIda,general',
    'Name,Role\nIda,anything but general',
    'Name,Which would you like? [Military Commander]\nIda,No thanks',
  ])('ruled out: %j', async (file) => expect(await wishes(file)).toEqual([[], [GENERAL]]));

  test('teams are ranked and ruled out too', async () => {
    expect(
      await wishes('Name,Team choice 1,2nd choice,Which country do you NOT want to play?\nIda,UK,Japan,"US, China"'),
    ).toEqual([
      ['United Kingdom', 'Japan'],
      ['United States', 'China'],
    ]);
  });

  test('a wish that cannot be understood is never dropped in silence', async () => {
    expect(await told('Name,1st choice role\nIda,Wizard')).toEqual([
      expect.stringMatching(/^Row 2: There is no role "Wizard"/),
    ]);
    expect((await read('Name,Role to avoid\nIda,maths')).notes).toEqual([expect.stringContaining('rules out "maths"')]);
    expect(await told('Name,Role,Role to avoid\nIda,spy,spy')).toEqual([
      `Row 2: ${SPY} is both asked for and ruled out.`,
    ]);
  });

  test.each([
    'Name,Keep with\nIda Rowe,"Tom Falk, Una Berg"\nTom Falk,\nUna Berg,\nVic,',
    'Name,Who would you like to be on a team with?\nIda Rowe,tom & Una B.\nTom Falk,nobody\nUna Berg,\nVic,nobody',
    'Name,Friend 1,Friend 2\nIda Rowe,Tom Falk,Una Berg\nTom Falk,,\nUna Berg,,\nVic,,',
    'Name,Friends\n"Rowe, Ida","Falk, Tom; Una Berg"\n"Falk, Tom",\n"Berg, Una",\nVic,',
  ])('friends: %j', async (file) => {
    const groups = (await read(file)).players.map(({ group }) => group);
    expect(groups).toEqual([expect.any(String), groups[0], groups[0], null]);
  });

  test('a friend who is not on the list, or could be two people, is told of', async () => {
    expect((await read('Name,Friends\nIda,"Zed, Tom"\nTom Falk,\nTom Berg,')).notes).toEqual([
      '"Ida" in row 2 names "Zed", who is not on the list.',
      '"Ida" in row 2 names "Tom", who could be several people.',
    ]);
  });
});

describe('columns', () => {
  const uses = ({ columns }) => columns.map(({ column, use }) => `${column}=${use}`).join();

  test('are shown with a flaw too, and can be changed', async () => {
    const file = 'Email,Wer,Team,Home country\ni@x.org,Ida,Sales,Japan';
    const first = await read(file);
    expect([uses(first), lines(first)]).toEqual([
      'A=ignore,B=ignore,C=team,D=ignore',
      [expect.stringContaining('No column holds the names')],
    ]);
    expect(first.columns[1]).toMatchObject({ heading: 'Wer', sample: 'Ida' });
    expect(await told(file, { B: 'name', C: 'ignore', D: 'team' })).toEqual(['Ida/Japan']);
    expect(await told(file, { B: 'name', Z: 'team' })).toEqual(['Row 1: There is nothing in column Z.']);
  });

  test('a chosen name takes the place of a guessed one, and a choice explains a list with no headings', async () => {
    expect(await told('First name,Last name,Alias\nIda,Rowe,Fox', { C: 'name' })).toEqual(['Fox']);
    expect(await told('Ida,Rowe\nTom,Falk', { A: 'first-name', B: 'last-name' })).toEqual(BOTH);
    expect(await told('Ida,Rowe\nTom,Falk', { B: 'last-name' })).toEqual(BOTH);
  });
});

describe('workbooks', () => {
  const formula = (saved, type = '') => ({ xml: `${type}><f>X1</f>${saved}` });

  test.each([
    ['plain', (xml) => xml],
    ['prefixed', (xml) => xml.replace(/<(\/?)/g, '<$1x:').replace('xmlns=', 'xmlns:x=')],
  ])('hidden rows, columns and sheets are left out, and told of, in %s XML', async (_, edit) => {
    const rows = [['Name', 'Team'], ['Ida Rowe', 'UK'], ['Una Gone'], ['Tom Falk']];
    const old = { name: 'Old', hidden: true, rows: [['Name', 'Team', 'Role'], ['Vic']] };
    const file = rawWorkbook([old, { rows, hiddenRows: [3], hiddenColumns: [2] }], { edit });
    const roster = await read(file);
    expect([lines(roster), roster.notes]).toEqual([
      BOTH,
      [
        'Hidden sheets are not read: "Old".',
        'Column B ("Team") is hidden, and was not read.',
        'Left out, because the row is hidden: "Una Gone" in row 3.',
      ],
    ]);
    expect(await told(file, { B: 'team' })).toEqual(['Ida Rowe/United Kingdom', 'Tom Falk']);
  });

  test('merged cells neither lose a team or a surname, nor make a second person', async () => {
    const rows = [
      ['Team', '', 'Name', '', 'Role'],
      ['Japan', '', 'Ida', 'Rowe', 'spy'],
      ['', '', '', '', 'general'],
      ['', '', 'Tom', 'Falk'],
      [],
      ['UK', '', 'Una'],
    ];
    expect(await told(rawWorkbook([{ rows, merges: ['A1:B1', 'C1:D1', 'A2:B5', 'C2:C3', 'D2:D3'] }]))).toEqual([
      'Ida Rowe/Japan/Intelligence Officer/Military Commander',
      'Tom Falk/Japan',
      'Una/United Kingdom',
    ]);
  });

  test('a formula with no value is named by its cell, if the cell is read', async () => {
    const rows = [
      ['Name', 'Team', 'Paid'],
      ['Ida', formula('<v></v>'), formula('')],
      [formula('')],
      [formula('<v>#REF!</v>', ' t="e"')],
      [formula('<v></v>', ' t="str"')],
      [formula('<v>Tom</v>', ' t="str"')],
      [formula('<v>0</v>')],
    ];
    expect(await told(rawWorkbook([{ rows }], { settings: '<calcPr fullCalcOnLoad="1"/>' }))).toEqual([
      expect.stringMatching(/^Row 2: Cell B2: Its formula has no saved value/),
      expect.stringMatching(/^Row 3: Cell A3: Its formula has no saved value/),
      'Row 4: Cell A4: Its formula fails with #REF!.',
      expect.stringMatching(/^Row 7: Cell A7: Its formula has no saved value/),
    ]);
    expect(await told(rawWorkbook([{ rows: [['Name'], [formula('')], [formula('')]] }]))).toEqual([
      expect.stringContaining('Cell A2'),
      expect.stringContaining('Cell A3'),
    ]);
  });
});

describe('limits', () => {
  const people = (length) => ['Name', ...range(length).map((n) => `Guest ${n}`)];

  test('5,000 rows are read, however many empty ones follow', async () => {
    expect((await read(people(5000).join('\n') + '\n'.repeat(100_000))).players).toHaveLength(5000);
  });

  test.each([
    ['one row more', people(5001).join('\n'), '5,000 rows'],
    ['short rows', 'a\n'.repeat(500_000), '5,000 rows'],
    ['a workbook', rawWorkbook([{ rows: people(6000).map((name) => [name]) }]), '5,000 rows'],
    ['one enormous row', 'a,'.repeat(500_000), 'longer than 100,000 characters'],
    ['a wide row', 'a,'.repeat(1001), '1,000 columns'],
  ])('%s is refused', async (_, file, message) => {
    await expect(read(file)).rejects.toMatchObject({ code: 'too-large', message: expect.stringContaining(message) });
  });
});

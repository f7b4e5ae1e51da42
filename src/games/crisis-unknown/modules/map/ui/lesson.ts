import { button, labelled } from '../../../../../client/kit/coaching.ts';
import { get } from '../../../public/lookup.ts';
import { sayIn } from '../../../public/say.ts';
import { PRACTICE } from '../../../public/solo.ts';
import { backTo, eventsSeen, type LessonSteps } from '../../../ui/parts/lessons.ts';
import type { Props } from '../../../ui/parts/seat.tsx';

export function lesson(table: Props): LessonSteps {
  const say = sayIn(table.reference);
  const city = get(table.reference.cities, PRACTICE.city);
  const region = get(table.reference.regions, city.region).name;
  const army = { css: '.cu-row', text: 'Army 1' };
  const battle = eventsSeen(table, 'battle').find((event) => event.region === city.region);
  const result = battle?.winner === 'attacker' ? `${city.name} is yours` : 'The garrison held';
  return [
    {
      say: say`You command your nation’s forces. Everything you order is paid from the Military that your team put on its sheet.`,
      at: '.prompt',
    },
    {
      say: `Let’s take ${city.name}. Choose Army 1, here or on the map.`,
      at: army,
      next: [
        backTo('map'),
        { say: 'Power adds to an army’s strength, and it stays. Add a point.', at: labelled('More: Power of Army 1') },
        {
          say: `Now march to ${region}.`,
          at: button(region, '.cu-inspector .cu-picker'),
          when: labelled('Less: Power of Army 1', ':enabled'),
        },
        {
          say: 'Each side adds a die to its strength, and the bar shows your odds. Attack.',
          at: button('Attack the garrison'),
          when: { css: '.cu-inspector', text: region },
        },
        {
          say: say`Every commander’s orders are secret, and are carried out together. Send yours.`,
          at: button('Send orders'),
          when: '.cu-attack[data-declared]',
        },
        {
          say: say`Those odds could be better. Add air power, and watch the bar.`,
          at: labelled(say`More: Air power against`, ':enabled'),
          when: labelled(say`Less: Air power against`, ':disabled'),
        },
      ],
      allows: (action) =>
        action.type === 'orders' && action.orders.attacks.some((attack) => attack.region === city.region),
      done: table.view.public.map.pulse !== 1 || !table.view.public.map.waiting.includes(PRACTICE.nation),
    },
    { say: say`The other commanders are sending theirs.`, done: battle !== undefined },
    { say: `${result}. The report shows both dice, and a total explains itself when you tap it.`, at: '.cu-battle' },
    {
      say: say`Force costs your nation stability and friends, so ask your team what it is for. A pact with another commander is often cheaper.`,
    },
  ];
}

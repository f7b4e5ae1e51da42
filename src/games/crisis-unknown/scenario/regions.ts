import type { Anchor, Region } from '../public/reference.ts';
import type { RegionId, Theater } from '../public/terms.ts';

/** `borders` names each border once, from whichever side comes first. Both lists are separated by commas. */
type Row = [id: RegionId, name: string, anchor: Anchor, countries: string, borders: string];

const RUGGED = ['arctic-ice-shelf', 'darien-gap', 'amazon', 'sahara', 'congo', 'borneo'];
const USA = 'United States of America';

// biome-ignore format: a table
const ROWS: Record<Theater, Row[]> = {
  'north-america': [
    ['alaska', 'Alaska', [-152, 64], USA, 'western-canada, north-pacific, arctic-ocean'],
    ['western-us', 'Western United States', [-115, 42], USA, 'western-canada, texas, eastern-us, mexico, eastern-pacific'],
    ['texas', 'Texas and the Plains', [-99, 33], USA, 'eastern-us, mexico, caribbean-sea'],
    ['eastern-us', 'Eastern United States', [-82, 38], USA, 'eastern-canada, western-atlantic, caribbean-sea'],
    ['hawaii', 'Hawaii', [-156, 20], USA, 'north-pacific, eastern-pacific, south-pacific'],
    ['western-canada', 'Western Canada', [-114, 57], 'Canada', 'eastern-canada, arctic-ice-shelf, eastern-pacific, arctic-ocean'],
    ['eastern-canada', 'Eastern Canada', [-75, 51], 'Canada', 'arctic-ice-shelf, western-atlantic'],
    ['arctic-ice-shelf', 'Arctic Ice Shelf', [-48, 74], 'Greenland, Canada', 'arctic-ocean, north-atlantic'],
    ['mexico', 'Mexico', [-102, 23], 'Mexico, Guatemala, Belize', 'central-america, caribbean-sea, eastern-pacific'],
    ['central-america', 'Central America', [-81.8, 8.7], 'Honduras, El Salvador, Nicaragua, Costa Rica, Panama', 'darien-gap, caribbean-sea, eastern-pacific'],
    ['darien-gap', 'Darien Gap', [-77.3, 7.9], 'Panama', 'colombia, caribbean-sea, southeast-pacific'],
    ['antilles', 'Antilles', [-77.5, 21], 'Cuba, Bahamas, Jamaica, Haiti, Dominican Rep., Puerto Rico', 'caribbean-sea, western-atlantic'],
    ['north-pacific', 'North Pacific', [-172, 40], '', 'eastern-pacific, south-pacific, philippine-sea, sea-of-japan, arctic-ocean, russian-far-east, japan'],
    ['eastern-pacific', 'Eastern Pacific', [-128, 22], '', 'southeast-pacific, south-pacific, caribbean-sea'],
    ['caribbean-sea', 'Caribbean Sea', [-71, 14.5], '', 'western-atlantic, colombia, venezuela'],
    ['western-atlantic', 'Western Atlantic', [-58, 32], '', 'north-atlantic, south-atlantic, gulf-of-guinea'],
  ],
  'south-america': [
    ['colombia', 'Colombia', [-74, 2], 'Colombia, Ecuador', 'venezuela, amazon, peru, southeast-pacific'],
    ['venezuela', 'Venezuela', [-64, 7], 'Venezuela, Guyana, Suriname, Trinidad and Tobago', 'amazon, western-atlantic'],
    ['amazon', 'Amazon', [-61, -4], 'Brazil', 'peru, brazil, south-atlantic'],
    ['peru', 'Peru and Bolivia', [-71, -13], 'Peru, Bolivia', 'brazil, southern-cone, southeast-pacific'],
    ['brazil', 'Brazil', [-45, -14], 'Brazil', 'southern-cone, south-atlantic'],
    ['southern-cone', 'Southern Cone', [-65, -34], 'Argentina, Chile, Uruguay, Paraguay', 'south-atlantic, southeast-pacific'],
    ['falklands', 'Falkland Islands', [-59.5, -51.7], 'Falkland Is.', 'south-atlantic'],
    ['southeast-pacific', 'Southeast Pacific', [-92, -22], '', 'south-pacific, south-atlantic'],
    ['south-atlantic', 'South Atlantic', [-28, -28], '', 'gulf-of-guinea, cape-waters'],
  ],
  europe: [
    ['scotland', 'Scotland', [-4.2, 57.2], 'United Kingdom', 'england, north-atlantic, north-sea'],
    ['england', 'England and Wales', [-1.5, 52.3], 'United Kingdom', 'north-atlantic, north-sea'],
    ['iberia', 'Iberia', [-4, 40], 'Spain, Portugal', 'western-europe, north-atlantic, mediterranean'],
    ['western-europe', 'Western Europe', [2.5, 46.5], 'France, Belgium, Netherlands, Luxembourg, Ireland', 'central-europe, southern-europe, north-atlantic, north-sea, mediterranean'],
    ['central-europe', 'Central Europe', [11, 50.5], 'Germany, Denmark, Austria, Czechia, Switzerland', 'southern-europe, eastern-europe, nordics, north-sea, baltic-sea'],
    ['southern-europe', 'Southern Europe', [12.5, 43], 'Italy, Slovenia, Croatia, Greece, Cyprus', 'eastern-europe, balkans, mediterranean'],
    ['eastern-europe', 'Eastern Europe', [20.5, 51], 'Poland, Lithuania, Latvia, Estonia, Slovakia, Hungary, Romania, Bulgaria', 'balkans, belarus, ukraine, western-russia, turkey, baltic-sea, black-sea'],
    ['nordics', 'Sweden and Finland', [19, 65], 'Sweden, Finland', 'norway, northern-russia, baltic-sea'],
    ['norway', 'Norway', [8.5, 61.5], 'Norway, Iceland', 'northern-russia, north-sea, arctic-ocean'],
    ['balkans', 'Western Balkans', [20.5, 43.3], 'Serbia, Bosnia and Herz., Montenegro, Kosovo, Albania, Macedonia', 'mediterranean'],
    ['belarus', 'Belarus', [28.5, 53.5], 'Belarus', 'ukraine, western-russia'],
    ['ukraine', 'Ukraine', [32.5, 48.7], 'Ukraine, Moldova', 'western-russia, southern-russia, black-sea'],
    ['turkey', 'Turkey', [35.5, 38.8], 'Turkey, N. Cyprus', 'caucasus, levant, iran, black-sea, mediterranean'],
    ['caucasus', 'Caucasus', [46, 41], 'Georgia, Armenia, Azerbaijan', 'southern-russia, iran, black-sea'],
    ['northern-russia', 'Northern Russia', [48, 65], 'Russia', 'western-russia, siberia, arctic-ocean'],
    ['western-russia', 'Western Russia', [40, 56.5], 'Russia', 'southern-russia, siberia, baltic-sea'],
    ['southern-russia', 'Southern Russia', [43.5, 48], 'Russia', 'central-asia, black-sea'],
    ['arctic-ocean', 'Arctic Ocean', [15, 73], '', 'north-atlantic, north-sea, siberia, russian-far-east'],
    ['north-atlantic', 'North Atlantic', [-25, 48], '', 'north-sea, mediterranean, gulf-of-guinea, maghreb'],
    ['north-sea', 'North Sea', [3, 56.5], '', 'baltic-sea'],
    ['baltic-sea', 'Baltic Sea', [19.3, 57.3], '', ''],
    ['mediterranean', 'Mediterranean Sea', [18, 35], '', 'black-sea, red-sea, maghreb, egypt, levant'],
    ['black-sea', 'Black Sea', [34.5, 43.3], '', ''],
  ],
  africa: [
    ['maghreb', 'Maghreb', [1, 33.5], 'Morocco, Algeria, Tunisia', 'sahara, egypt'],
    ['egypt', 'Egypt and Libya', [27, 28], 'Egypt, Libya', 'sahara, horn-of-africa, levant, red-sea'],
    ['sahara', 'Sahara', [7, 20.5], 'Algeria, Libya, W. Sahara, Mauritania, Mali, Niger, Chad', 'west-africa, nigeria, horn-of-africa, congo'],
    ['west-africa', 'West Africa', [-8, 10], 'Senegal, Gambia, Guinea-Bissau, Guinea, Sierra Leone, Liberia, Côte d\'Ivoire, Burkina Faso, Ghana, Togo', 'nigeria, gulf-of-guinea'],
    ['nigeria', 'Nigeria', [8.5, 9], 'Nigeria, Benin, Cameroon', 'congo, gulf-of-guinea'],
    ['horn-of-africa', 'Horn of Africa', [35, 11.5], 'Ethiopia, Eritrea, Djibouti, Somalia, Somaliland, Sudan, S. Sudan', 'east-africa, congo, red-sea, western-indian-ocean'],
    ['congo', 'Congo', [21.5, -1], 'Dem. Rep. Congo, Congo, Gabon, Eq. Guinea, Central African Rep.', 'east-africa, zambezi, gulf-of-guinea'],
    ['east-africa', 'East Africa', [34.5, -5], 'Kenya, Uganda, Tanzania, Rwanda, Burundi', 'zambezi, western-indian-ocean'],
    ['zambezi', 'Zambezi', [26, -14.5], 'Angola, Zambia, Zimbabwe, Malawi, Mozambique, Madagascar', 'southern-africa, gulf-of-guinea, western-indian-ocean'],
    ['southern-africa', 'Southern Africa', [23.5, -27], 'South Africa, Namibia, Botswana, Lesotho, eSwatini', 'cape-waters'],
    ['gulf-of-guinea', 'Gulf of Guinea', [-5, -3], '', 'cape-waters'],
    ['cape-waters', 'Cape Waters', [20, -42], '', 'western-indian-ocean, indian-ocean'],
    ['red-sea', 'Red Sea', [38.5, 20.3], '', 'arabia, arabian-sea'],
    ['western-indian-ocean', 'Western Indian Ocean', [55, -7], '', 'arabian-sea, indian-ocean'],
  ],
  asia: [
    ['levant', 'Levant and Iraq', [41, 33.5], 'Syria, Lebanon, Israel, Palestine, Jordan, Iraq', 'arabia, iran'],
    ['arabia', 'Arabia', [47.5, 21.5], 'Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar, Kuwait', 'arabian-sea'],
    ['iran', 'Iran', [55, 32], 'Iran', 'central-asia, pakistan, arabian-sea'],
    ['central-asia', 'Central Asia', [65, 46], 'Kazakhstan, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan', 'siberia, western-china, pakistan'],
    ['pakistan', 'Pakistan and Afghanistan', [67.5, 31], 'Pakistan, Afghanistan', 'india, western-china, arabian-sea'],
    ['india', 'India', [79, 21.5], 'India, Nepal, Bhutan, Bangladesh, Sri Lanka', 'western-china, thailand, arabian-sea, bay-of-bengal'],
    ['siberia', 'Siberia', [88, 61], 'Russia', 'russian-far-east, mongolia'],
    ['russian-far-east', 'Russian Far East', [133, 60], 'Russia', 'mongolia, northern-china, north-korea, sea-of-japan'],
    ['mongolia', 'Mongolia', [103, 46.5], 'Mongolia', 'western-china, northern-china'],
    ['western-china', 'Western China', [89, 36], 'China', 'northern-china, southern-china'],
    ['northern-china', 'Northern China', [116, 40], 'China', 'southern-china, north-korea, east-china-sea'],
    ['southern-china', 'Southern China', [111, 27], 'China', 'vietnam, thailand, east-china-sea, south-china-sea'],
    ['north-korea', 'North Korea', [127, 40.3], 'North Korea', 'south-korea, east-china-sea, sea-of-japan'],
    ['south-korea', 'South Korea', [128, 36], 'South Korea', 'east-china-sea, sea-of-japan'],
    ['japan', 'Japan', [139, 36.3], 'Japan', 'sea-of-japan, east-china-sea, philippine-sea'],
    ['taiwan', 'Taiwan', [120.9, 23.5], 'Taiwan', 'east-china-sea, south-china-sea, philippine-sea'],
    ['thailand', 'Thailand and Myanmar', [98.5, 18.5], 'Thailand, Myanmar', 'vietnam, malaya, bay-of-bengal, south-china-sea'],
    ['vietnam', 'Indochina', [106.5, 14.5], 'Vietnam, Laos, Cambodia', 'south-china-sea'],
    ['malaya', 'Malaya', [102, 4], 'Malaysia', 'bay-of-bengal, south-china-sea, java-sea'],
    ['philippines', 'Philippines', [123, 12], 'Philippines', 'south-china-sea, philippine-sea'],
    ['borneo', 'Borneo', [114, 0.8], 'Indonesia, Malaysia, Brunei', 'south-china-sea, java-sea'],
    ['java', 'Java and Sumatra', [109, -7.2], 'Indonesia, Timor-Leste', 'java-sea, indian-ocean'],
    ['new-guinea', 'New Guinea', [141, -5.5], 'Indonesia, Papua New Guinea, Solomon Is., Vanuatu, New Caledonia, Fiji', 'java-sea, philippine-sea, coral-sea'],
    ['western-australia', 'Western Australia', [123, -25], 'Australia', 'eastern-australia, indian-ocean, java-sea'],
    ['eastern-australia', 'Eastern Australia', [145, -28], 'Australia', 'coral-sea'],
    ['new-zealand', 'New Zealand', [171, -43.5], 'New Zealand', 'coral-sea, south-pacific'],
    ['arabian-sea', 'Arabian Sea', [64, 14], '', 'bay-of-bengal, indian-ocean'],
    ['bay-of-bengal', 'Bay of Bengal', [88, 11], '', 'indian-ocean, south-china-sea, java-sea'],
    ['indian-ocean', 'Indian Ocean', [88, -22], '', 'java-sea'],
    ['south-china-sea', 'South China Sea', [114.5, 14], '', 'east-china-sea, philippine-sea, java-sea'],
    ['east-china-sea', 'East China Sea', [125.5, 29.5], '', 'sea-of-japan, philippine-sea'],
    ['sea-of-japan', 'Sea of Japan', [134.5, 40.5], '', ''],
    ['philippine-sea', 'Philippine Sea', [137, 18], '', 'java-sea, coral-sea'],
    ['java-sea', 'Java and Timor Seas', [122, -12], '', 'coral-sea'],
    ['coral-sea', 'Coral Sea', [161, -24], '', 'south-pacific'],
    ['south-pacific', 'South Pacific', [-150, -22], '', ''],
  ],
};

const rows = Object.values(ROWS).flat();
const items = (list: string): string[] => (list === '' ? [] : list.split(', '));

export const REGIONS: Region[] = Object.entries(ROWS).flatMap(([theater, inTheater]) =>
  inTheater.map(([id, name, anchor, countries, borders]) => ({
    id,
    name,
    theater: theater as Theater,
    terrain: countries === '' ? 'sea' : 'land',
    rugged: RUGGED.includes(id),
    anchor,
    countries: items(countries),
    neighbours: [...rows.filter((other) => items(other[4]).includes(id)).map(([other]) => other), ...items(borders)],
  })),
);

/** The land regions of some theaters. */
export function landOf(...theaters: Theater[]): RegionId[] {
  return REGIONS.filter(({ theater, terrain }) => terrain === 'land' && theaters.includes(theater)).map(({ id }) => id);
}

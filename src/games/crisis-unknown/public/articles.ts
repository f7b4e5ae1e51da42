/** Words that give an English name its article, wherever in the name they stand. */
const DESCRIPTIVE =
  /\b(United|Union|Republic|Federation|Market|Seas?|Ocean|Pacific|Atlantic|Gulf|Bay|Strait|Waters|Islands|Shelf|Gap|Cone|Horn|Far East|Middle East)\b/;
/** Places that have one by custom. */
const CUSTOMARY =
  /\b(Amazon|Antilles|Arctic|Balkans|Caucasus|Congo|Levant|Maghreb|Netherlands|Philippines|Sahara|Sahel|Zambezi)\b/;

/** "China’s", "the United States’". */
export function possessive(name: string): string {
  return `${name}${name.endsWith('s') ? '’' : '’s'}`;
}

/** "the Black Sea", but "Egypt". It goes by the name alone, so that it serves for an organiser's scenario too. */
export function withArticle(name: string): string {
  return !/^the /i.test(name) && (DESCRIPTIVE.test(name) || CUSTOMARY.test(name)) ? `the ${name}` : name;
}

const namesIn = (list: string): string[] => list.trim().split(/,\s+/);

/** The countries of the atlas that the map of Earth is drawn from, as Natural Earth names them. */
export const COUNTRIES = namesIn(`
  Afghanistan, Albania, Algeria, Angola, Antarctica, Argentina, Armenia, Australia, Austria, Azerbaijan, Bahamas,
  Bangladesh, Belarus, Belgium, Belize, Benin, Bhutan, Bolivia, Bosnia and Herz., Botswana, Brazil, Brunei, Bulgaria,
  Burkina Faso, Burundi, Cambodia, Cameroon, Canada, Central African Rep., Chad, Chile, China, Colombia, Congo,
  Costa Rica, Côte d'Ivoire, Croatia, Cuba, Cyprus, Czechia, Dem. Rep. Congo, Denmark, Djibouti, Dominican Rep.,
  Ecuador, Egypt, El Salvador, Eq. Guinea, Eritrea, Estonia, eSwatini, Ethiopia, Falkland Is., Fiji, Finland,
  Fr. S. Antarctic Lands, France, Gabon, Gambia, Georgia, Germany, Ghana, Greece, Greenland, Guatemala, Guinea,
  Guinea-Bissau, Guyana, Haiti, Honduras, Hungary, Iceland, India, Indonesia, Iran, Iraq, Ireland, Israel, Italy,
  Jamaica, Japan, Jordan, Kazakhstan, Kenya, Kosovo, Kuwait, Kyrgyzstan, Laos, Latvia, Lebanon, Lesotho, Liberia,
  Libya, Lithuania, Luxembourg, Macedonia, Madagascar, Malawi, Malaysia, Mali, Mauritania, Mexico, Moldova, Mongolia,
  Montenegro, Morocco, Mozambique, Myanmar, N. Cyprus, Namibia, Nepal, Netherlands, New Caledonia, New Zealand,
  Nicaragua, Niger, Nigeria, North Korea, Norway, Oman, Pakistan, Palestine, Panama, Papua New Guinea, Paraguay, Peru,
  Philippines, Poland, Portugal, Puerto Rico, Qatar, Romania, Russia, Rwanda, S. Sudan, Saudi Arabia, Senegal, Serbia,
  Sierra Leone, Slovakia, Slovenia, Solomon Is., Somalia, Somaliland, South Africa, South Korea, Spain, Sri Lanka,
  Sudan, Suriname, Sweden, Switzerland, Syria, Taiwan, Tajikistan, Tanzania, Thailand, Timor-Leste, Togo,
  Trinidad and Tobago, Tunisia, Turkey, Turkmenistan, Uganda, Ukraine, United Arab Emirates, United Kingdom,
  United States of America, Uruguay, Uzbekistan, Vanuatu, Venezuela, Vietnam, W. Sahara, Yemen, Zambia, Zimbabwe
`);

/** Those that are too small for that atlas. A region that has no other is drawn as an islet. */
export const SMALL_COUNTRIES = namesIn(`
  Åland, American Samoa, Andorra, Anguilla, Antigua and Barb., Aruba, Ashmore and Cartier Is., Bahrain, Barbados,
  Bermuda, Br. Indian Ocean Ter., British Virgin Is., Cabo Verde, Cayman Is., Comoros, Cook Is., Curaçao, Dominica,
  Faeroe Is., Fr. Polynesia, Grenada, Guam, Guernsey, Heard I. and McDonald Is., Hong Kong, Indian Ocean Ter.,
  Isle of Man, Jersey, Kiribati, Liechtenstein, Macao, Maldives, Malta, Marshall Is., Mauritius, Micronesia, Monaco,
  Montserrat, N. Mariana Is., Nauru, Niue, Norfolk Island, Palau, Pitcairn Is., S. Geo. and the Is., Saint Helena,
  Saint Lucia, Samoa, San Marino, São Tomé and Principe, Seychelles, Siachen Glacier, Singapore, Sint Maarten,
  St-Barthélemy, St-Martin, St. Kitts and Nevis, St. Pierre and Miquelon, St. Vin. and Gren., Tonga,
  Turks and Caicos Is., U.S. Virgin Is., Vatican, Wallis and Futuna Is.
`);

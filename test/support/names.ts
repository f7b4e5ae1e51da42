const longest = (part) => [...part.repeat(40)].slice(0, 40).join('').trim();

/** Names as people write them, in every script that a kit has a font for. */
export const NAMES = [
  'عائشة عبد الله',
  'مُحَمَّد بن سَلْمان',
  'گلچهره علی\u200cپور ۱۲',
  'ٹیپو بھٹّو ہمایوں',
  'Ada (عائشة) 2',
  'שרה (Sara) כהן 2',
  'שָׂרָה בַּת־אַבְרָהָם',
  'น้ำทิพย์ ปิ่นฟ้า',
  'लक्ष्मी द्विवेदी',
  'कीर्ति श्रद्धा शर्मा',
  '张伟 刘晓东',
  '陳彣瑄 龔媗龑',
  '髙橋 山﨑 𠮷田',
  '佐々木\u3000さくらアン',
  '김민준 똠방각하',
  'Nguyễn Thị Phương',
  'রবীন্দ্রনাথ চৌধুরী',
  'கோவிந்தன் ஸ்ரீ',
  'శ్రీనివాస్ రెడ్డి',
  'ಕೃಷ್ಣಮೂರ್ತಿ കൃഷ്ണൻ',
  'કીર્તિ ਹਰਪ੍ਰੀਤ ਸਿੰਘ',
  'ស្រីពៅ ສົມສັກ',
  'Արամ ნინო ኃይሌ',
  'Zoë 🦊 👩🏽‍🚀 ❤️ 🇧🇷',
];

/** As long as a name may be, with and without spaces. */
export const LONG_NAMES = [
  'عبد الرحمن بن محمد بن خلدون الحضرمي تونس',
  longest('عبدالرحمن'),
  longest('אברהם יצחק '),
  'ประภัสสรสุวรรณภูมิเจริญรุ่งเรืองทรัพย์ดี',
  longest('श्रीलक्ष्मीनारायण'),
  longest('欧阳诸葛司马'),
  longest('남궁민수 '),
  longest('W'),
  'Wolfeschlegelsteinhausen-Featherstonhaug',
  'Christopher Featherstonehaugh',
];

/** As wide, as tall and as mixed as a name can be, and in scripts that have no font. */
export const ODD_NAMES = [
  longest('Ada عائشة 王 '),
  longest('﷽'),
  longest('🦊'),
  longest('Z\u0351\u036b\u0343\u036a\u0302\u036b\u0316\u0317\u0318\u0319\u031c'),
  `ป${'้'.repeat(39)}`,
  longest('ᏣᎳᎩ𒀱'),
];

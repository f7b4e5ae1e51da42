import { formatOf } from '../../engine/picture-formats.ts';
import { checkPicture, isCutShort, PICTURE_LIMITS, type Picture, sizeOfPicture } from '../../engine/pictures.ts';

/** Every phone in a hall fetches it, so a picture is packed again if it is heavier than this. */
const LIGHT_BYTES = 600_000;
const LARGEST_FILE_MB = 30;
const JPEG_QUALITY = 0.85;
const SHRINK = 0.8;

/** A chosen file as a picture: as it is if it is small, and otherwise scaled to fit. It throws a sentence if it cannot. */
export async function pictureFrom(file: Blob, side: number): Promise<Picture> {
  if (file.size > LARGEST_FILE_MB * 1024 * 1024) throw new Error(`Choose a file of at most ${LARGEST_FILE_MB} MB.`);
  const start = new Uint8Array(await file.slice(0, 16).arrayBuffer());
  const format = formatOf({ length: start.length, at: (index) => start[index] ?? -1 });
  if (!format) throw new Error('That is not a PNG, JPEG or WebP picture.');
  const whole = await dataUrlOf(file.slice(0, file.size, `image/${format}`));
  const size = isCutShort(whole) ? undefined : sizeOfPicture(whole);
  const image = size && (await imageOf(whole));
  if (!image) throw new Error('That picture is damaged, cut short or animated.');
  const longest = Math.max(size.width, size.height);
  if (longest <= side && file.size <= Math.min(LIGHT_BYTES, side * side) && !checkPicture(whole)) return whole;
  for (let scale = Math.min(1, Math.min(side, PICTURE_LIMITS.side) / longest); scale * longest > 16; scale *= SHRINK) {
    const packed = repacked(image, scale);
    if (!checkPicture(packed)) return packed;
  }
  throw new Error('This browser could not make that picture smaller.');
}

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void => resolve(String(reader.result));
    reader.onerror = (): void => reject(new Error('That file could not be read.'));
    reader.readAsDataURL(file);
  });
}

function imageOf(address: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = (): void => resolve(image);
    image.onerror = (): void => resolve(undefined);
    image.src = address;
  });
}

/** As a JPEG, unless some of it is see-through. */
function repacked(image: HTMLImageElement, scale: number): Picture {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) return '';
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  let isOpaque = true;
  for (let alpha = 3; isOpaque && alpha < data.length; alpha += 4) isOpaque = data[alpha] === 255;
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/png', JPEG_QUALITY);
}

import { PNG } from 'pngjs';
import { seededRng } from '../../src/engine/rng.ts';

export const asPicture = (format, file) => `data:image/${format};base64,${Buffer.from(file).toString('base64')}`;
export const fileOf = (picture) => Buffer.from(picture.split(',')[1], 'base64');

/** `paint` gives each pixel's red, green, blue and perhaps alpha. */
export function png(width, height, paint = () => RUST) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) {
    const [red, green, blue, alpha = 255] = paint(at % width, Math.floor(at / width));
    image.data.set([red, green, blue, alpha], 4 * at);
  }
  return asPicture('png', PNG.sync.write(image, { filterType: 1, deflateLevel: 1 }));
}

/** It cannot be packed, so it takes about four bytes a pixel. */
export function noise(side, seed = 1) {
  const rng = seededRng(seed);
  return png(side, side, () => [rng.int(256), rng.int(256), rng.int(256), rng.int(256)]);
}

export const RUST = [200, 50, 20];

/** 48 by 32 pixels of that colour, in each format. */
export const SWATCHES = {
  png: png(48, 32),
  jpeg: 'data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABALDA4MChAODQ4SERATGCgaGBYWGDEjJR0oOjM9PDkzODdASFxOQERXRTc4UG1RV19iZ2hnPk1xeXBkeFxlZ2P/2wBDARESEhgVGC8aGi9jQjhCY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2NjY2P/wAARCAAgADADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAX/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFgEBAQEAAAAAAAAAAAAAAAAAAAUG/8QAFBEBAAAAAAAAAAAAAAAAAAAAAP/aAAwDAQACEQMRAD8AmAJjSAAAAAAAAAAP/9k=',
  webp: 'data:image/webp;base64,UklGRkoAAABXRUJQVlA4ID4AAABwAwCdASowACAAPm02l0ikIyIhJWgAgA2JZwB2APwAAF8XVTAA/u5DH//4s5GI7PN//9g7+g7+g7/TgAAAAA==',
  'lossless webp': 'data:image/webp;base64,UklGRh4AAABXRUJQVlA4TBEAAAAvL8AHAAdQmSKXov+BiOh/AAA=',
};

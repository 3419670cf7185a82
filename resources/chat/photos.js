// A photo is a data: URL, which can be shown, stored and sent as it is.

/** More than a model looks at, and small enough for localStorage and for nginx's default limit of 1 MB. */
const longestSide = 1280;
const mostCharacters = 300_000;
export const mostPhotos = 3;

/** @param {string} mimeType @param {string} base64 */
export const photoOf = (mimeType, base64) => `data:${mimeType};base64,${base64}`;

/** @param {string} photo */
export function imageOf(photo) {
  return { mimeType: photo.slice('data:'.length, photo.indexOf(';')), data: photo.slice(photo.indexOf(',') + 1) };
}

/** Upright, and without the camera's notes of where it was taken. Rejects if it is no image. @param {Blob} file */
export async function scaleDown(file) {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(bitmap.width * scale));
  canvas.height = Math.max(1, Math.round(bitmap.height * scale));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  // JPEG would turn what is transparent black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();

  let photo = '';
  for (const quality of [0.85, 0.7, 0.5, 0.3]) {
    photo = canvas.toDataURL('image/jpeg', quality);
    if (photo.length <= mostCharacters)
      break;
  }
  return photo;
}

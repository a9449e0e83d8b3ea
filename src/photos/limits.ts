/** What an uploaded photo may be, and what is kept of it. */

export const MAX_PHOTO_MEGABYTES = 40;
/** This admits a phone's 64-megapixel mode, which has a few more. It is what bounds the memory that decoding takes. */
export const MAX_MEGAPIXELS = 65;
export const LEAST_SIDE = 64;
/** The most times that the longer side may exceed the shorter. */
export const MAX_ELONGATION = 5;

/** A crop is a square JPEG with sides of this many pixels. */
export const CROP_SIDE = 320;
export const MAX_CROP_BYTES = 20_000;
/** A thumbnail is a copy of a crop, with a few more pixels each way than the largest token. */
export const THUMBNAIL_SIDE = 72;

export const WHAT_TO_SEND = `Send a JPEG, PNG or WebP photo of up to ${MAX_PHOTO_MEGABYTES} MB and ${MAX_MEGAPIXELS} megapixels.`;
